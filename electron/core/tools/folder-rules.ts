import { subfolderContext } from '#core/prompt'
import { listMessages, modelHistory } from '#core/sessions'
import type { ToolContext } from './tool.ts'

/** For a tool's reply: the context files on the way down to `dir`, less those that the model has before it. */
export async function folderRules(
  { profile, session, workspace }: ToolContext,
  dir: string,
): Promise<{ project_context?: string[] }> {
  const blocks = session.ignoreRules ? [] : await subfolderContext(profile, workspace.cwd, dir)
  if (blocks.length === 0) return {}
  const sent = modelHistory(await listMessages(profile, session.id))
  const fresh = blocks.filter((block) => {
    const quoted = JSON.stringify(block)
    return !sent.some((message) => message.role === 'tool' && message.output.includes(quoted))
  })
  return fresh.length > 0 ? { project_context: fresh } : {}
}
