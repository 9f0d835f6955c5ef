import { readdir, realpath, stat } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { cannotRead, ifAbsent, ignoreMissing, isInside } from '#core/platform'

/** `name` is relative to the root, with forward slashes. */
export type Found = { name: string; path: string } & (
  | { kind: 'file'; size: number; mode: number }
  | { kind: 'folder' }
  /** A link that is not followed, a socket or a pipe. */
  | { kind: 'other' }
)

/** Lists a folder, parents first. A link is followed only to a wanted place inside it, and never in a circle. */
export async function* walk(root: string, wanted: (name: string) => boolean): AsyncGenerator<Found> {
  const top = await realpath(root).catch(ignoreMissing)
  if (top) yield* walkFolder({ top, wanted }, top, '', [])
}

async function* walkFolder(
  scope: { top: string; wanted(this: void, name: string): boolean },
  dir: string,
  prefix: string,
  above: string[],
): AsyncGenerator<Found> {
  const { top, wanted } = scope
  const open = [...above, dir]
  const entries = await readdir(dir, { withFileTypes: true }).catch(cannotRead(dir))
  for (const entry of entries) {
    const name = prefix + entry.name
    if (!wanted(name)) continue
    const own = join(dir, entry.name)
    const path = entry.isSymbolicLink() ? await realpath(own).catch(ifAbsent()) : own
    const steps = path ? relative(top, path).split(sep) : []
    const allowed =
      path &&
      isInside(top, path) &&
      !open.includes(path) &&
      steps.every((_, index) => wanted(steps.slice(0, index + 1).join('/')))
    const stats = allowed ? await stat(path).catch(ignoreMissing) : undefined
    if (allowed && stats?.isDirectory()) {
      yield { kind: 'folder', name, path }
      yield* walkFolder(scope, path, `${name}/`, open)
    } else if (allowed && stats?.isFile())
      yield { kind: 'file', name, path, size: stats.size, mode: stats.mode }
    else yield { kind: 'other', name, path: own }
  }
}
