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
import type { ModelDraft, ModelJobResult } from '#shared/models'
import { failure } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

interface RunningCheck {
  results: ModelJobResult[]
  stop: AbortController
}

const signIns = () => import('#core/models/sign-in/sign-in.ts')
const usableDraft = async (profile: Profile, draft: ModelDraft) =>
  withModelAndKey(await endpointOfDraft(profile, draft))

export function handlers(services: Services): HandlersFor<'model'> {
  const { reads, changes } = services
  const checks = new Map<string, RunningCheck>()
  let signingIn: AbortController | undefined

  async function check(profile: Profile, draft: ModelDraft) {
    const endpoint = await usableDraft(profile, draft)
    if (checks.has(profile.id)) throw failure('checksRunning')
    const running: RunningCheck = { results: [], stop: new AbortController() }
    checks.set(profile.id, running)
    function onResult(result: ModelJobResult): void {
      running.results.push(result)
      services.monitor.touch(profile.id, 'config')
    }
    return checkModel(profile, endpoint, { signal: running.stop.signal, onResult })
      .catch(onProblem('checksStopped', () => null))
      .finally(() => checks.delete(profile.id))
  }

  async function signIn(profile: Profile, provider: string) {
    signingIn?.abort()
    const { signal } = (signingIn = new AbortController())
    try {
      await (await signIns()).signIn(profile, provider, { signal, open: (url) => shell.openExternal(url) })
      services.window.show()
      return true
    } catch (error) {
      if (signal.aborted) return false
      throw error
    }
  }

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
    'model.signIn': changes(['config'], (profile, { provider }) => signIn(profile, provider)),
    'model.cancelSignIn': () => signingIn?.abort(),
    'model.signOut': changes(['config'], async (profile, { provider }) =>
      (await signIns()).signOut(profile, provider),
    ),
    'model.checkEstimate': reads(async (profile, { draft }) =>
      estimateModelCheck(profile, await usableDraft(profile, draft)),
    ),
    'model.check': changes(['config'], (profile, { draft }) => check(profile, draft)),
    'model.checkProgress': ({ profile }) => checks.get(profile)?.results ?? [],
    'model.stopCheck': ({ profile }) => checks.get(profile)?.stop.abort(),
  }
}
