import { draftPrefix, misfitOf } from '#core/agent'
import { loadSettings } from '#core/config'
import {
  chooseBuiltIn,
  endpointFor,
  findLocalServers,
  forgetStates,
  installedFiles,
  leaveBuiltIn,
  localOverview,
  modelsDir,
  parseSource,
  removeModel,
  settleName,
} from '#core/models'
import { measure } from '#core/models/local/language-model.ts'
import { getSession } from '#core/sessions'
import { attempt, failure } from '#shared/problems'
import { EVERY_PROFILE } from '#shared/profiles'
import { Downloads } from '../downloads.ts'
import { t } from '../i18n.ts'
import type { HandlersFor } from '../router.ts'
import { pickPath } from './dialogs.ts'
import type { Services } from './services.ts'

export function handlers({
  reads,
  changes,
  host,
  window,
  monitor,
  newChats,
}: Services): HandlersFor<'local'> {
  // The folders are shared, so every profile's view of them is out of date.
  const changed = () => {
    monitor.touch(EVERY_PROFILE, 'config')
    return monitor.flush()
  }
  const downloads = new Downloads(window, changed)

  return {
    'local.overview': reads(localOverview),
    'local.downloads': () => downloads.list(),
    'local.download': reads(async (profile, { source }) =>
      downloads.start(profile, parseSource(source, (await loadSettings(profile)).env)),
    ),
    'local.cancel': ({ file }) => downloads.cancel(file),
    'local.use': changes(['config'], async (profile, { file }) => {
      if (!(await installedFiles(host)).includes(file))
        throw failure('localAbsent', { name: file, folder: modelsDir(host) })
      await chooseBuiltIn(profile, file)
    }),
    'local.pick': changes(['config'], async (profile) => {
      const path = await pickPath(window, {
        title: t('local.pickTitle'),
        filters: [{ name: 'GGUF', extensions: ['gguf'] }],
        properties: ['openFile'],
      })

      if (path) await chooseBuiltIn(profile, await settleName(host, path, host.userHome))
    }),
    'local.leave': changes(['config'], async (profile) => {
      await leaveBuiltIn(profile)
    }),
    async 'local.remove'({ file }) {
      await downloads.cancel(file)
      await removeModel(host, file).finally(changed)
    },
    'local.clearCache': () => forgetStates(host).finally(changed),
    'local.find': reads(findLocalServers),
    'local.window': reads(async (profile, { sessionId }) => {
      const choice = sessionId ? (await getSession(profile, sessionId)).choice : undefined
      const endpoint = endpointFor(await loadSettings(profile), choice)
      return endpoint.local ? (await measure(host, endpoint)).window : null
    }),
    'local.misfit': reads(async (profile, { skills }) => {
      const { cwd, choice } = newChats.of(profile.id)
      const settings = await loadSettings(profile)
      const endpoint = await attempt(() => endpointFor(settings, choice))
      // Without a known window there is nothing to compare the prefix with.
      if (!endpoint.ok || !(endpoint.value.local || endpoint.value.contextLength)) return null
      const { prefix } = await draftPrefix(profile, settings, { cwd, skills })
      const misfit = await attempt(() => misfitOf(host, endpoint.value, prefix))
      return (misfit.ok ? misfit.value : misfit.problem) ?? null
    }),
  }
}
