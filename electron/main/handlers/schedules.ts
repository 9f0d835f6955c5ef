import {
  addJob,
  editJob,
  entryOf,
  listJobs,
  listOutputs,
  listRemoved,
  loadOptions,
  nextRuns,
  parseSchedule,
  readEntries,
  readOutput,
  removeJob,
  setPaused,
  setZone,
  stopRun,
} from '#core/schedules'
import { textOf } from '#shared/lib'
import { runNow } from '../../surfaces/cron/run.ts'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import type { Services } from './services.ts'

export function handlers({ reads, changes, gateways, window }: Services): HandlersFor<'schedules'> {
  const pickedFolders = new Set<string>()

  return {
    'schedules.list': reads(async (profile) => {
      const list = await listJobs(profile)
      return { ...list, jobs: [...list.jobs, ...(await listRemoved(profile, list))] }
    }),
    'schedules.preview': reads(async (profile, { when }) => {
      const [now, { zone }] = [profile.host.now(), await loadOptions(profile)]
      const schedule = parseSchedule(when, now, zone.name)
      return { schedule, runs: nextRuns(schedule, now, zone.name, 3) }
    }),
    'schedules.save': changes(['schedules'], async (profile, { id, draft }) => {
      if (draft.workdir && !pickedFolders.has(draft.workdir))
        throw new Error('A folder that the user did not pick')
      return (await (id ? editJob(profile, id, draft) : addJob(profile, draft))).id
    }),
    'schedules.setPaused': changes(['schedules'], async (profile, { id, paused }) => {
      await setPaused(profile, id, paused)
    }),
    'schedules.remove': changes(['schedules'], async (profile, { id }) => {
      await removeJob(profile, id)
    }),
    'schedules.run': changes(['schedules', 'sessions'], async (profile, { id }) => {
      await (await gateways.of(profile)).runOnce('cron', (context) => runNow(context, id))
    }),
    'schedules.stop': reads((profile, { id }) => stopRun(profile, id)),
    'schedules.outputs': reads(async (profile, { id }) =>
      listOutputs(profile, id, (await loadOptions(profile)).zone.name),
    ),
    'schedules.output': reads(async (profile, { id, name }) =>
      readOutput(profile, id, name, textOf(entryOf(await readEntries(profile), id)?.prompt)),
    ),
    async 'schedules.pickFolder'() {
      const path = await pickPath(window, {
        title: t('workspace.pickTitle'),
        properties: ['openDirectory', 'createDirectory'],
      })
      if (path) pickedFolders.add(path)
      return path ?? null
    },
    'schedules.setZone': changes(['config'], (profile, { zone }) => setZone(profile, zone)),
  }
}
