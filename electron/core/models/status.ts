import { loadSettings, type Profile, type Settings } from '#core/config'
import { problemOf } from '#shared/problems'
import type { ModelStatus, ProfileStatus } from '#shared/profiles'
import { resolveEndpoint, usableEndpoint } from './endpoint.ts'

export function modelStatus(settings: Settings): ModelStatus {
  const status: ModelStatus = { provider: '', model: '', baseUrl: '', hasKey: false }
  try {
    const { provider, model, baseUrl, key, contextLength } = resolveEndpoint(settings)
    Object.assign(status, { provider: provider.id, model, baseUrl, hasKey: key !== undefined, contextLength })
    usableEndpoint(settings)
    return status
  } catch (error) {
    return { ...status, problem: problemOf(error) }
  }
}

export async function profileStatus(profile: Profile): Promise<ProfileStatus> {
  const settings = await loadSettings(profile)
  const { approval, broken, warnings } = settings
  return { id: profile.id, path: profile.dir, model: modelStatus(settings), approval, broken, warnings }
}
