// What the SDKs of Bedrock and Vertex AI need besides an address.
import type { Host } from '#core/config'
import { isLoopback, proxyFor, readText } from '#core/platform'
import { parseJson, textOf, valueAt } from '#shared/lib'
import type { Cloud } from '../cloud.ts'
import type { Endpoint } from '../endpoint.ts'

/** AWS's SDK brings its own HTTP client, so it is the one library that is handed a key, and told of the proxy. */
export async function bedrockOptions(host: Host, { baseUrl, key, headers }: Endpoint, { env }: Cloud) {
  const proxy = proxyFor(baseUrl, host.env) || (await host.systemProxy?.(baseUrl))
  const route = isLoopback(baseUrl)
    ? { no_proxy: '*' }
    : proxy
      ? { https_proxy: proxy, http_proxy: proxy }
      : undefined
  return {
    fetch: undefined,
    apiKey: key?.value,
    headers,
    env: { AWS_BEDROCK_FORCE_HTTP1: '1', ...env, ...route },
  }
}

/** Without a key, Google's SDK gets a token for the credentials. As in Hermes, their file may name the project. */
export async function vertexOptions({ env }: Cloud) {
  const path = env.GOOGLE_APPLICATION_CREDENTIALS
  const file = path && !env.GOOGLE_CLOUD_PROJECT ? await readText(path) : undefined
  const project = textOf(valueAt(parseJson(file?.text ?? ''), ['project_id']))
  return { apiKey: undefined, env: { GOOGLE_CLOUD_PROJECT: project, ...env } }
}
