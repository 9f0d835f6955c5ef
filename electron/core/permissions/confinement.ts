// Keeps a turn's tools to one folder, and its commands away from some others.
import type { Profile } from '#core/config'
import { isInside, resolveLinks } from '#core/platform'
import type { Protection } from '#shared/permissions'
import { failure } from '#shared/problems'
import type { Fences } from './sandbox.ts'

export interface Confinement extends Fences {
  /** The file tools reach nothing outside it, and commands start inside it. */
  root: string
  protection: Protection
  /** The user's own profile, whose guards still hold. */
  owner: Profile
  /** Where the system enforces nothing, a command that holds one of these is refused. */
  realHomeNames: string[]
}

export async function assertConfined(confine: Confinement | undefined, path: string): Promise<void> {
  if (confine && !isInside(confine.root, await resolveLinks(path))) throw failure('outsideScratch', { path })
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/["']/g, '')
    .replace(/\\ /g, ' ')
    .replace(/[\\/]+/g, '/')

export function assertNamesNoRealHome(
  { protection, realHomeNames, root }: Confinement,
  command: string,
): void {
  if (protection !== 'watched') return
  const named = plain(command).replaceAll(plain(root), '')
  const path = realHomeNames.find((name) => named.includes(plain(name)))
  if (path !== undefined) throw failure('commandNamesHome', { path })
}
