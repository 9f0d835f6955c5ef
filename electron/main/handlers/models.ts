import { shell } from 'electron'
import { loadSettings, type Profile } from '#core/config'
import { checkModel, estimateModelCheck } from '#core/features/checks'
import {
  endpointFor,
  endpointOfDraft,
  listModels,
  modelFacts,
  offeredModels,
  providerStatuses,
  saveModel,
  setKey,
  storedKeys,
  testModel,
  withModelAndKey,
} from '#core/models'
import { onProblem } from '#core/platform'
import type { Input } from '#shared/ipc'
import type { ModelDraft, ModelJobResult } from '#shared/models'
import { failure } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

const signIns = () => import('#core/models/sign-in/sign-in.ts')
const usableDraft = async (profile: Profile, draft: ModelDraft) =>
  withModelAndKey(await endpointOfDraft(profile, draft))

export function handlers(services: Services): HandlersFor<'model'> {
  const { reads, changes, stoppable } = services
  const checks = new Map<string, ModelJobResult[]>()

  const checking = stoppable(['config'], async (profile, { draft }: Input<'model.check'>, signal) => {
    const endpoint = await usableDraft(profile, draft)
    if (checks.has(profile.id)) throw failure('checksRunning')
    const results: ModelJobResult[] = []
    checks.set(profile.id, results)
    function onResult(result: ModelJobResult): void {
      results.push(result)
      services.monitor.touch(profile.id, 'config')
    }
    return checkModel(profile, endpoint, { signal, onResult })
      .catch(onProblem('checksStopped', () => null))
      .finally(() => checks.delete(profile.id))
  })

  const signingIn = stoppable(['config'], async (profile, { provider }: Input<'model.signIn'>, signal) => {
    try {
      await (await signIns()).signIn(profile, provider, { signal, open: (url) => shell.openExternal(url) })
      services.window.show()
      return true
    } catch (error) {
      if (signal.aborted) return false
      throw error
    }
  })

  return {
    'model.list': reads((profile, { draft }) => listModels(profile, draft)),
    'model.test': reads((profile, { draft }) => testModel(profile, draft)),
    'model.save': changes(['config'], (profile, { draft }) => saveModel(profile, draft)),
    'model.providers': reads(providerStatuses),
    'model.offered': reads((profile, { provider }) => offeredModels(profile, provider)),
    'model.facts': reads(async (profile, { choice }) =>
      modelFacts(endpointFor(await loadSettings(profile), choice)),
    ),
    'model.keys': reads(storedKeys),
    'model.setKey': changes(['config'], (profile, { variable, key }) => setKey(profile, variable, key)),
    'model.signIn': (input) => signingIn.restart(input),
    'model.cancelSignIn': () => signingIn.stop(),
    'model.signOut': changes(['config'], async (profile, { provider }) =>
      (await signIns()).signOut(profile, provider),
    ),
    'model.checkEstimate': reads(async (profile, { draft }) =>
      estimateModelCheck(profile, await usableDraft(profile, draft)),
    ),
    'model.check': (input) => checking.start(input, input.profile),
    'model.checkProgress': ({ profile }) => checks.get(profile) ?? [],
    'model.stopCheck': ({ profile }) => checking.stop(profile),
  }
}
