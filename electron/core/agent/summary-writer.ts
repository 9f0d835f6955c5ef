import type { Settings } from '#core/config'
import { keyText, originOf, resolveEndpoint, withModel, withUsableKey, type Endpoint } from '#core/models'
import type { HeldSession } from '#core/sessions'
import type { Message } from '#shared/chat'
import { problem, problemOf } from '#shared/problems'
import { summarize } from './summarize.ts'

/** The model under `auxiliary.compression`, unless that is the session's own. */
function auxiliaryEndpoint(settings: Settings, main: Endpoint): Endpoint | undefined {
  const written = settings.config.auxiliary.compression
  const { model } = written
  const baseUrl = written.base_url || undefined
  const provider = ['', 'auto', 'main'].includes(written.provider) ? undefined : written.provider
  if (!model && !baseUrl) return undefined
  // Without a provider or an address, there is no telling which server `api_key` is for.
  if (!provider && !baseUrl) return model === main.model ? undefined : withModel(settings, main, model)

  const endpoint = resolveEndpoint(settings, { provider, baseUrl, model: model || main.model })
  if (baseUrl && originOf(baseUrl) === originOf(main.baseUrl) && !main.key?.signIns)
    Object.assign(endpoint, { key: main.key, headers: main.headers })
  const value = keyText(written.api_key)
  if (value) endpoint.key = { name: 'auxiliary.compression.api_key', value }
  return withUsableKey(endpoint)
}

/** Falls back to the session's model if the auxiliary one fails, since the session needs the summary. */
export async function writeSummary(
  { profile, session, signal, emit }: HeldSession,
  settings: Settings,
  main: Endpoint,
  messages: readonly Message[],
): ReturnType<typeof summarize> {
  const request = { prefix: session.prefix, sessionId: session.id, messages, signal }
  try {
    const auxiliary = auxiliaryEndpoint(settings, main)
    if (auxiliary) return await summarize(profile.host, auxiliary, request)
  } catch (error) {
    if (signal.aborted) throw error
    emit({
      type: 'warning',
      problem: problem('summaryModelFailed', { cause: problemOf(error), model: main.model }),
    })
  }
  return summarize(profile.host, main, request)
}
