// Looks for Ollama, LM Studio and llama.cpp, each at its one address. Nothing is scanned.
import { loadSettings, type Host, type Profile, type Settings } from '#core/config'
import { PROVIDERS, type LocalServer, type Provider } from '#shared/models'
import { attempt, type ProblemCode } from '#shared/problems'
import { addressOf, keyOf } from '../addresses.ts'
import { resolveEndpoint } from '../endpoint.ts'
import { fetchListing } from '../listing.ts'

const WAIT_SECONDS = 2
/** Any other failure means that nothing is there, or some other program. */
const WANTS_KEY: ProblemCode[] = ['keyWanted', 'keyRejected']

export const LOCAL_SERVERS = PROVIDERS.filter(({ local, baseUrl }) => local && baseUrl)

async function look(host: Host, settings: Settings, provider: Provider): Promise<LocalServer> {
  const { id, name } = provider
  const absent = { provider: id, name, baseUrl: '', running: false, models: [] }
  const baseUrl = addressOf(provider, settings)
  const endpoint = await attempt(() => resolveEndpoint(settings, { provider: id, baseUrl }))
  if (!endpoint.ok) return { ...absent, problem: endpoint.problem }

  const server = { ...absent, baseUrl: endpoint.value.baseUrl }
  const key = keyOf(provider, settings.env)
  const listed = await attempt(() => fetchListing(host, { ...endpoint.value, key }, WAIT_SECONDS))
  if (!listed.ok)
    return WANTS_KEY.includes(listed.problem.code)
      ? { ...server, running: true, problem: listed.problem }
      : server
  // These servers list embedding models too, which cannot chat.
  const models = listed.value.map((model) => model.id).filter((model) => !/embed/i.test(model))
  return { ...server, running: true, models: [...new Set(models)].toSorted() }
}

export async function findLocalServers(profile: Profile): Promise<LocalServer[]> {
  const settings = await loadSettings(profile)
  return Promise.all(LOCAL_SERVERS.map((provider) => look(profile.host, settings, provider)))
}
