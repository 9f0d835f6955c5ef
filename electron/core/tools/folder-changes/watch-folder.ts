// Finds what one call changed in the working folder. What changes between calls is the user's, and is left out.
import { isUtf8 } from 'node:buffer'
import { readFile } from 'node:fs/promises'
import { EDIT_LIMIT, exists, ifAbsent, realOrSame, sameBytes } from '#core/platform'
import type { FolderChange } from '#shared/permissions'
import { logged } from '#shared/problems'
import type { ToolContext, ToolResult } from '../tool.ts'
import { FolderCopy } from './folder-copy.ts'
import { CLOCK_SLACK_MS, listFiles, stampsOf } from './list-files.ts'

const MAX_FILES = 20_000
const MAX_LISTING_MS = 5000
const MAX_KEPT_BYTES = 8 * 2 ** 20

/** Undefined if there are too many. */
async function listSome(context: ToolContext, dir: string): Promise<string[] | undefined> {
  const signal = AbortSignal.timeout(MAX_LISTING_MS)
  const paths = await listFiles(context, dir, { signal, most: MAX_FILES + 1 })
  return paths.length > MAX_FILES || signal.aborted ? undefined : paths
}

function changeOf(path: string, before: Buffer | null, after: Buffer | null, mode?: number): FolderChange {
  const encoding = [before, after].every((bytes) => !bytes || isUtf8(bytes)) ? 'utf8' : 'latin1'
  return {
    path,
    before: before && before.toString(encoding),
    after: after && after.toString(encoding),
    encoding,
    mode: after ? undefined : mode,
  }
}

async function beginWatch(context: ToolContext) {
  const dir = await realOrSame(context.workspace.cwd)
  const listed = await listSome(context, dir)
  if (!listed) return undefined
  const copy = context.runtime.part(FolderCopy)
  const [before, began] = [await stampsOf(context, listed), Date.now()]
  await copy.add(before)

  return async (): Promise<FolderChange[] | undefined> => {
    const now = (await exists(dir)) ? await listSome(context, dir) : []
    if (!now) return undefined
    // A file that has only become ignored, or ceased to be, was neither removed nor made.
    const paths = [...new Set([...listed, ...now])].toSorted()
    const after = await stampsOf(context, paths)
    const changes: FolderChange[] = []
    let room = MAX_KEPT_BYTES
    for (const path of paths) {
      const [old, fresh] = [before.get(path), after.get(path)]
      if (old?.stamp === fresh?.stamp || (!old && fresh && fresh.touchedAt < began - CLOCK_SLACK_MS)) continue
      const fits = (fresh?.size ?? 0) <= EDIT_LIMIT && (old?.size ?? 0) + (fresh?.size ?? 0) <= room
      const was = old ? fits && (await copy.read(path, old)) : null
      const is = fresh ? fits && (await readFile(path).catch(ifAbsent())) : null
      if (was === false || was === undefined || is === false || is === undefined)
        changes.push({ path, before: null, after: null, isUnkept: true })
      else if (!sameBytes(was, is)) {
        changes.push(changeOf(path, was, is, old?.mode))
        room -= (was?.length ?? 0) + (is?.length ?? 0)
      }
    }
    return changes
  }
}

/** Runs work that may change files by any means, and adds to its result what it changed. */
export async function comparingFolder(
  context: ToolContext,
  work: () => Promise<ToolResult>,
): Promise<ToolResult> {
  const { confine, cwd } = context.workspace
  const compare =
    !confine && (await exists(cwd))
      ? await beginWatch(context).catch(logged('copying the working folder'))
      : async () => []
  const result = await work()
  const changes = await compare?.().catch(logged('comparing the working folder'))
  if (!changes) return { ...result, details: { ...result.details, changesUnknown: true } }
  return changes.length > 0 ? { ...result, changes } : result
}
