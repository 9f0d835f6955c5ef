import {
  archiveSkill,
  curatorStatus,
  keepSkill,
  restoreSkill,
  runCurator,
  setPaused,
} from '#core/features/curator'
import type { HandlersFor } from '../router.ts'
import { findSkill } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'curator'> {
  const { reads, changes } = services
  return {
    'curator.status': reads(curatorStatus),
    'curator.dryRun': reads((profile) => runCurator(profile, { dryRun: true })),
    'curator.run': changes(['skills', 'pending'], (profile, { confirmed }) =>
      runCurator(profile, { confirmed }),
    ),
    'curator.setPaused': changes(['skills'], (profile, { paused }) => setPaused(profile, paused)),
    'curator.keep': changes(['skills'], async (profile, { key }) =>
      keepSkill(profile, await findSkill(services, profile, key)),
    ),
    'curator.archive': changes(['skills'], async (profile, { key }) =>
      archiveSkill(profile, await findSkill(services, profile, key)),
    ),
    'curator.restore': changes(['skills'], (profile, { folder }) => restoreSkill(profile, folder)),
  }
}
