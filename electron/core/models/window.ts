import type { Host } from '../home/host.ts'
import { isNearby } from '../home/network.ts'
import type { Endpoint } from './endpoint.ts'
import { fetchListing, type ListedModel } from './listing.ts'

const ASSUMED_WINDOW = 128_000
const WAIT_SECONDS = 2
const KEEP_MS = 10 * 60_000

/** What every current model of a family takes at least. The first match counts. */
const FAMILIES: [RegExp, number][] = [
  [/claude/, 200_000],
  [/gemini-.*(pro|flash)(?!.*(image|tts))/, 1_048_576],
  [/gpt-4\.1/, 1_047_576],
  [/gpt-5(?!.*chat)/, 272_000],
  [/gpt-4o|gpt-4-turbo/, 128_000],
  [/gpt-3\.5/, 16_385],
  [/(^|\/)o[34]\b/, 200_000],
  [/grok-4/, 256_000],
  [/minimax-m2|glm-(4\.[67]|5)/, 196_608],
]

const listings = new WeakMap<Host, Map<string, { at: number; models: Promise<ListedModel[]> }>>()

/** A failure is remembered too, so that a server without a list delays one request and not each. */
function listingOf(host: Host, endpoint: Endpoint): Promise<ListedModel[]> {
  const known = listings.get(host) ?? new Map<string, { at: number; models: Promise<ListedModel[]> }>()
  listings.set(host, known)
  const kept = known.get(endpoint.baseUrl)
  if (kept && Math.abs(host.now() - kept.at) < KEEP_MS) return kept.models
  const models = fetchListing(host, endpoint, WAIT_SECONDS).catch(() => kept?.models ?? [])
  known.set(endpoint.baseUrl, { at: host.now(), models })
  return models
}

/** How many tokens the model takes at once. It never throws. */
export async function contextWindow(host: Host, endpoint: Endpoint): Promise<number> {
  const { contextLength, model, baseUrl, server } = endpoint
  if (endpoint.local) {
    const { measure, defaultWindow } = await import('../local/language-model.ts')
    return measure(host, endpoint).then(
      ({ window }) => window,
      () => defaultWindow(),
    )
  }
  if (contextLength) return contextLength
  const usual = FAMILIES.find(([family]) => family.test(model.toLowerCase()))?.[1]
  // A local server often runs a model with less than it could take.
  if (usual && !isNearby(baseUrl)) return usual
  const listed = server?.discoversModels === false ? [] : await listingOf(host, endpoint)
  // A server with one model answers to any name.
  const found = listed.find(({ id }) => id === model) ?? (listed.length === 1 ? listed[0] : undefined)
  return found?.window ?? usual ?? ASSUMED_WINDOW
}
