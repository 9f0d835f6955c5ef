// New sessions follow a project's context files, so a change to one gets a receipt.
import { readFile, stat } from 'node:fs/promises'
import { storeReceipt } from '#core/changes'
import { EDIT_LIMIT, ifAbsent, relativeIfInside, sha256 } from '#core/platform'
import { contextPaths } from '#core/prompt'
import { phrase } from '#shared/problems'
import type { ToolContext } from './tool.ts'

export function noteContextFile({ profile, cause, workspace }: ToolContext, path: string) {
  const file = relativeIfInside(workspace.cwd, path)
  const summary = phrase('contextFileChanged', { file })
  return storeReceipt(profile, { cause, subsystem: 'memory', status: 'saved', summary, target: file })
}

/** Resolves to a function that gives a receipt for each one that has changed since. */
export async function watchContextFiles(context: ToolContext): Promise<() => Promise<void>> {
  async function stamps() {
    const found = new Map<string, string>()
    for (const path of await contextPaths(context.workspace.cwd)) {
      const stats = await stat(path).catch(ifAbsent())
      if (stats?.isFile() && stats.size < EDIT_LIMIT)
        found.set(path, sha256(await readFile(path).catch(ifAbsent(''))))
    }
    return found
  }
  const before = await stamps()
  return async () => {
    const after = await stamps()
    for (const path of new Set([...before.keys(), ...after.keys()]))
      if (before.get(path) !== after.get(path)) await noteContextFile(context, path)
  }
}
