import { loadSettings, loadValidSettings, type Profile, type Settings } from '#core/config'
import { EXTERNAL_PROVIDERS, externalProviderOf, type ExternalStatus } from '#shared/external-memory'
import { attempt, failure, logged, phrase } from '#shared/problems'
import {
  agreedConnection,
  assertAgreed,
  clientFor,
  configuredConnection,
  PROVIDERS,
  readProviderFile,
} from './connection.ts'
import { clearFailures, listHolders, syncState } from './health.ts'
import { mayRecall, externalOptions } from './options.ts'
import { deadline } from './request.ts'
import { deletionAdvice } from './terms.ts'

const TEST_TIMEOUT_MS = 10_000

async function savedDestinations(profile: Profile, settings: Settings): Promise<ExternalStatus['saved']> {
  const saved: ExternalStatus['saved'] = {}
  for (const provider of EXTERNAL_PROVIDERS) {
    // Faults are ignored here, and reported only for the provider in use.
    await attempt(async () => {
      const { file, place } = await readProviderFile(profile, settings, provider)
      saved[provider] = PROVIDERS[provider].read(file, place).destination
    })
  }
  return saved
}

async function providerState(
  profile: Profile,
  settings: Settings,
): Promise<Pick<ExternalStatus, 'state' | 'destination' | 'problem' | 'keySource'>> {
  if (!externalOptions(settings).provider) return { state: 'off' }
  const found = await attempt(() => configuredConnection(profile, settings))
  if (!found.ok) return { state: 'unusable', problem: found.problem }
  const facts = { destination: found.value.destination, keySource: found.value.key?.source }
  const agreed = await attempt(() => assertAgreed(settings, found.value))
  return agreed.ok ? { state: 'on', ...facts } : { state: 'needs-consent', problem: agreed.problem, ...facts }
}

/** Makes no network request. */
export async function externalStatus(profile: Profile): Promise<ExternalStatus> {
  const settings = await loadValidSettings(profile)
  const { provider, agreedTo, waitMs } = externalOptions(settings)
  const saved = await savedDestinations(profile, settings)
  const current = await providerState(profile, settings)
  const sync = await attempt(() => syncState(profile, agreedTo))

  // Hermes may have sent memories to the configured provider even if Talaria has not.
  const known = externalProviderOf(provider)
  const named = known && saved[known]
  const holders = await listHolders(profile).catch(logged('listing who holds external memory', []))
  const advice = holders.map(deletionAdvice)
  if (provider) advice.unshift(named ? deletionAdvice(named) : phrase('recallDeleteOther', { provider }))
  return {
    provider,
    ...current,
    ...(sync.ok
      ? sync.value
      : { unsent: 0, refused: 0, lastError: { problem: sync.problem, at: profile.host.now() } }),
    waitMs,
    saved,
    deletion: [...new Map(advice.map((entry) => [entry.message, entry])).values()],
  }
}

/** Needs the user's consent, and throws if the provider does not answer. */
export async function testConnection(profile: Profile): Promise<void> {
  const settings = await loadSettings(profile)
  const connection = await agreedConnection(profile, settings)
  if (!mayRecall(settings)) throw failure('recallIgnored')
  using limit = deadline(TEST_TIMEOUT_MS)
  await clientFor(profile, connection, limit.signal).test()
  await clearFailures(profile)
}
