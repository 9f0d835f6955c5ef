import { editConfig, editEnv, type Profile, type Settings } from '#core/config'
import { plainHttpUrl } from '#core/platform'
import { isRecord, oneLine, parseJson, textOf, truncate, valueAt } from '#shared/lib'
import { deepestCause, failure, Failure, messageOf, problem, type Problem } from '#shared/problems'
import { SEARCH_SERVICES, type SearchServiceId } from '#shared/tools'
import { blockedSites } from './addresses.ts'
import type { WebAccess } from './download.ts'
import { chosenService, searchServiceOf, SERVICES } from './services.ts'

const MAX_SECONDS = 30
const MAX_DESCRIPTION = 600

export function whyNoSearch(settings: Settings): Problem {
  const chosen = chosenService(settings)
  const known = SEARCH_SERVICES.find(({ id }) => id === chosen)
  if (known) return problem('searchLacksVariable', { name: known.name, variable: known.variables[0] })
  return chosen ? problem('searchServiceUnknown', { name: chosen }) : problem('searchNotSetUp')
}

export async function searchWeb({ profile, settings, signal }: WebAccess, query: string, limit: number) {
  const service = searchServiceOf(settings)
  if (!service) throw new Failure(whyNoSearch(settings))
  const { id, name, variables } = service
  const { hits, about } = SERVICES[id]
  const [address, init] = SERVICES[id].request(query, limit, (variable) => textOf(settings.env[variable]))
  const { ok, status, text } = await profile.host
    // A redirect would take the key to another host.
    .fetch(address, {
      ...init,
      redirect: 'manual',
      signal: AbortSignal.any([signal, AbortSignal.timeout(MAX_SECONDS * 1000)]),
    })
    .then(async (response) => ({ ok: response.ok, status: response.status, text: await response.text() }))
    .catch((error: unknown) => {
      throw signal.aborted
        ? failure('toolStopped')
        : failure('searchFailed', { name, cause: messageOf(deepestCause(error)) })
    })
  if (id === 'searxng' && status === 403) throw failure('searxngHasNoJson')
  if (status === 401 || status === 403) throw failure('searchKeyRejected', { name, variable: variables[0] })
  const answer = parseJson(text)
  if (!ok || !isRecord(answer))
    throw failure('searchFailed', { name, cause: `HTTP ${status}: ${truncate(oneLine(text), 200)}` })

  const isBlocked = await blockedSites(profile, settings)
  const found = [valueAt(answer, hits)]
    .flat()
    .filter(isRecord)
    .flatMap((hit) => {
      const url = URL.parse(textOf(hit.url))
      if (!url || !/^https?:$/.test(url.protocol) || isBlocked(url)) return []
      const description = [hit[about]]
        .flat()
        .map(textOf)
        .join(' ')
        .replace(/<\/?strong>/g, '')
      return {
        title: oneLine(textOf(hit.title)),
        url: url.href,
        description: truncate(oneLine(description), MAX_DESCRIPTION),
      }
    })
  return { service: name, hits: found.slice(0, limit) }
}

/** `value` is the service's key, or SearXNG's address. */
export async function setUpSearch(profile: Profile, id: SearchServiceId, value: string): Promise<void> {
  if (id === 'searxng' && !plainHttpUrl(value)) throw failure('webAddressInvalid', { address: value })
  for (const { variables } of SEARCH_SERVICES.filter((service) => service.id === id))
    await editEnv(profile, variables[0], value)
  await editConfig(profile, () => [[['web', 'search_backend'], id]])
}
