import { watchContextFiles } from './context-files.ts'
import { comparingFolder } from './folder-changes/watch-folder.ts'
import type { Admitted } from './keep-rules/commands.ts'
import { underRules } from './keep-rules/follow.ts'
import type { ToolContext, ToolResult } from './tool.ts'

/** Runs work that may change files by any means: under the skills' rules, with its changes and a receipt for each context file. */
export async function withFolderChanges(
  context: ToolContext,
  work: () => Promise<ToolResult>,
  admitted?: Admitted,
): Promise<ToolResult> {
  const noteContextFiles = await watchContextFiles(context)
  return comparingFolder(context, () => underRules(context, work, admitted)).finally(noteContextFiles)
}
