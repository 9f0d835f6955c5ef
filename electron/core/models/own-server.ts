// Probes for two silent failures: Ollama truncates to its loaded window, and llama.cpp drops unsupported tools.
import type { Host } from '#core/config'
import { isNearby } from '#core/platform'
import { countOf, textOf, valueAt } from '#shared/lib'
import type { Endpoint } from './endpoint.ts'
import { recentAnswers } from './recent.ts'
import { silenceAllowed } from './stall.ts'
import { fetchFor } from './transport.ts'

const WAIT_MS = 2000

const mayBeOwnServer = ({ provider, baseUrl, protocol, cloud }: Endpoint) =>
  protocol !== 'builtin' &&
  protocol !== 'gemini' &&
  !cloud &&
  (provider.id === 'ollama' ||
    provider.id === 'llamacpp' ||
    isNearby(baseUrl) ||
    URL.parse(baseUrl)?.port === '11434')

/** Null if the server has no such route, and undefined if it gave no answer. The request itself will say why. */
async function askServer(
  host: Host,
  endpoint: Endpoint,
  route: string,
  init: RequestInit = {},
): Promise<unknown> {
  try {
    const url = endpoint.baseUrl.replace(/\/v1$/, '') + route
    const response = await fetchFor(host, endpoint)(url, { signal: AbortSignal.timeout(WAIT_MS), ...init })
    return response.ok
      ? await response.json()
      : await response.text().then(() => (response.status < 500 ? null : undefined))
  } catch {
    // Most servers have no such route.
    return undefined
  }
}

const recentProbes = recentAnswers<{ props: unknown; running: unknown }>()

/** Both are asked at once, since the first request waits for them. */
const probe = (host: Host, endpoint: Endpoint) =>
  recentProbes(host, endpoint.baseUrl, async () => {
    const [props, running] = await Promise.all(
      ['/props', '/api/ps'].map((route) => askServer(host, endpoint, route)),
    )
    return { props, running }
  })

export async function lacksToolTemplate(host: Host, endpoint: Endpoint): Promise<boolean> {
  if (!mayBeOwnServer(endpoint)) return false
  const { props } = await probe(host, endpoint)
  return valueAt(props, ['chat_template_caps', 'supports_tools']) === false
}

const withTag = (model: string) => (/:[^/]+$/.test(model) ? model : `${model}:latest`).toLowerCase()

function windowIn(running: unknown, model: string): number | undefined {
  const loaded = [valueAt(running, ['models'])]
    .flat()
    .find((one) => withTag(textOf(valueAt(one, ['name']))) === withTag(model))
  return countOf(valueAt(loaded, ['context_length']))
}

/** The window that Ollama has loaded the model with. Given a signal, it has the model loaded to find out. */
export async function ollamaWindow(
  host: Host,
  endpoint: Endpoint,
  loading?: AbortSignal,
): Promise<number | undefined> {
  if (!mayBeOwnServer(endpoint)) return undefined
  const { model } = endpoint
  const running = () => askServer(host, endpoint, '/api/ps')
  if ((await probe(host, endpoint)).running === null) return undefined
  // Ollama may have been restarted with a larger window, as we advise, so it is asked each time.
  const before = await running()
  const window = windowIn(before, model)
  if (window || !loading || !Array.isArray(valueAt(before, ['models']))) return window
  await askServer(host, endpoint, '/api/generate', {
    method: 'POST',
    body: JSON.stringify({ model, stream: false }),
    signal: AbortSignal.any([loading, AbortSignal.timeout(silenceAllowed(endpoint, false) * 1000)]),
  })
  return windowIn(await running(), model)
}
