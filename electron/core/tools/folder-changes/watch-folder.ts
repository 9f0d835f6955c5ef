// Finds what one call changed in the working folder. What changes between calls is the user's, and is left out.
import { isUtf8 } from 'node:buffer'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hiddenCredentials } from '#core/permissions'
import { EDIT_LIMIT, exists, ifAbsent, isInside, realOrSame, ripgrep, sameBytes } from '#core/platform'
import type { FolderChange } from '#shared/permissions'
import { logged } from '#shared/problems'
import { watchContextFiles } from '../context-files.ts'
import type { ToolContext, ToolResult } from '../tool.ts'
import { FolderCopy } from './folder-copy.ts'
import { stampFiles, type Stamp } from './stamps.ts'

const MAX_FILES = 20_000
const MAX_LISTING_MS = 5000
const MAX_KEPT_BYTES = 8 * 2 ** 20
/** A file's times come from a coarser clock than ours. */
const CLOCK_SLACK_MS = 20

/** Undefined if there are too many. The home has a history of its own, and credentials are not copied. */
async function listFiles(context: ToolContext, dir: string): Promise<string[] | undefined> {
  const [home, isCredential] = [await realOrSame(context.profile.host.root), await hiddenCredentials(context)]
  const isOwnFolder = dir !== home && isInside(home, dir) && !(await exists(join(dir, 'config.yaml')))
  const signal = AbortSignal.timeout(MAX_LISTING_MS)
  const paths: string[] = []
  await ripgrep(
    { dir, args: ['--files', '--glob=!{.venv,__pycache__,.ssh,.gnupg,.aws}'], signal },
    (name) => paths.push(join(dir, name)) <= MAX_FILES,
  )
  if (paths.length > MAX_FILES || signal.aborted) return undefined
  return paths.filter((path) => (isOwnFolder || !isInside(home, path)) && !isCredential(path))
}

async function stampsOf({ profile }: ToolContext, paths: string[]): Promise<Map<string, Stamp>> {
  const stamps = paths.length > 0 ? await profile.host.offload(stampFiles, paths) : []
  return new Map(paths.flatMap((path, at) => (stamps[at] ? [[path, stamps[at]]] : [])))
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
  const listed = await listFiles(context, dir)
  if (!listed) return undefined
  const copy = context.runtime.part(FolderCopy)
  const [before, began] = [await stampsOf(context, listed), Date.now()]
  await copy.add(before)

  return async (): Promise<FolderChange[] | undefined> => {
    const now = (await exists(dir)) ? await listFiles(context, dir) : []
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

/** The same, with a receipt for each context file among the changes. */
export async function withFolderChanges(
  context: ToolContext,
  work: () => Promise<ToolResult>,
): Promise<ToolResult> {
  const noteContextFiles = await watchContextFiles(context)
  return comparingFolder(context, work).finally(noteContextFiles)
}
