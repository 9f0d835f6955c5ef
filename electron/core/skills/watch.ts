import { basename } from 'node:path'
import type { Host } from '#core/config'
import { userFolder, watchFolders, type Watcher } from '#core/platform'
import { SKILL_FILE, type SkillRoot } from './layout.ts'
import { listSkillFolders } from './scan.ts'

export function watchSkills(
  host: Host,
  roots: SkillRoot[],
  events: Parameters<typeof watchFolders>[1],
): Watcher {
  const list = () => host.offload(listSkillFolders, roots, userFolder(host, 'cache'))
  return watchFolders(
    { roots: roots.map(({ dir }) => dir), list, follows: (name) => basename(name) === SKILL_FILE },
    events,
  )
}
