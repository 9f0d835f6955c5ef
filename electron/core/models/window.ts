import type { Host } from '#core/config'
import { isNearby } from '#core/platform'
import { findInCatalogue } from './adapter/catalogue.ts'
import type { Endpoint } from './endpoint.ts'
import { fetchListing, type ListedModel } from './listing.ts'
import { ollamaWindow } from './own-server.ts'
import { recentAnswers } from './recent.ts'

const ASSUMED_WINDOW = 128_000
const WAIT_SECONDS = 2

const listingOf = recentAnswers<ListedModel[]>()

/** How many tokens the model takes at once. It never throws. */
export async function contextWindow(host: Host, endpoint: Endpoint): Promise<number> {
  const { contextLength, model, baseUrl, server } = endpoint
  if (endpoint.local) {
    const { measure, defaultWindow } = await import('./local/language-model.ts')
    return measure(host, endpoint).then(
      ({ window }) => window,
      () => defaultWindow(),
    )
  }
  const loaded = await ollamaWindow(host, endpoint)
  if (loaded ?? contextLength) return Math.min(loaded ?? Infinity, contextLength ?? Infinity)
  const known = await findInCatalogue(endpoint)
  // A local server often runs a model with less than it could take.
  if (known && !isNearby(baseUrl)) return known.entry.contextWindow
  const listed =
    server?.discoversModels === false
      ? []
      : await listingOf(host, baseUrl, (last) =>
          // Many servers list no models, and the request that follows reports one that is down.
          fetchListing(host, endpoint, WAIT_SECONDS).catch(() => last ?? []),
        )
  // A server with one model answers to any name.
  const found = listed.find(({ id }) => id === model) ?? (listed.length === 1 ? listed[0] : undefined)
  return found?.window ?? known?.entry.contextWindow ?? ASSUMED_WINDOW
}
