import { relative, sep } from 'node:path'
import { watch } from 'chokidar'
import type { Watcher, WatchEvents } from '#core/platform'
import { DEFAULT_PROFILE, type HomeArea } from '#shared/profiles'
import type { Host } from './host.ts'
import { PROFILE_ID } from './profile-folder.ts'

/** What is watched inside a profile. The rest, such as logs and the workspace, can be huge. */
const AREAS: [RegExp, HomeArea][] = [
  [/^$/, 'profiles'],
  [/^(config\.yaml|\.env|SOUL\.md|mem0\.json|honcho\.json)$/, 'config'],
  [/^memories(\/(MEMORY|USER)\.md)?$/, 'memory'],
  [/^talaria\/notes(\/[^/]+\.md)?$/, 'memory'],
  [/^(pending(\/(memory|skills)(\/[^/]+\.json)?)?|talaria(\/pending(\/[^/]+\.json)?)?)$/, 'pending'],
  [/^talaria\/(telegram|recall)\.db$/, 'services'],
  [/^talaria\/sessions\.db$/, 'sessions'],
  [/^cron(\/jobs\.json)?$/, 'schedules'],
]

function classify(host: Host, path: string): { profile: string; area: HomeArea } | undefined {
  const parts = relative(host.root, path).split(sep)
  const nested = parts[0] === 'profiles'
  const profile = nested ? (parts[1] ?? DEFAULT_PROFILE) : DEFAULT_PROFILE
  if (!PROFILE_ID.test(profile) && profile !== host.namedProfile) return undefined
  const inside = parts.slice(nested ? 2 : 0).join('/')
  const area = AREAS.find(([pattern]) => pattern.test(inside))?.[1]
  return area && { profile, area }
}

/** Watches the small files of every profile. */
export function watchHome(
  host: Host,
  events: WatchEvents & { change(profile: string, area: HomeArea): void },
): Watcher {
  const ignored = (path: string) => !classify(host, path)
  return watch(host.root, { ignoreInitial: true, ignorePermissionErrors: true, ignored })
    .on('all', (_, path) => {
      const found = classify(host, path)
      if (found) events.change(found.profile, found.area)
    })
    .on('ready', () => events.ready())
    .on('error', (error) => events.error(error))
}
