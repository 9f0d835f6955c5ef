import type { Update, UserFromGetMe } from 'grammy/types'
import { pause } from '#core/platform'
import { failure, Failure, problem } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'
import { apiSignal, codeOf, POLL_SECONDS, waitAfter, type Client } from './client.ts'

/** A server that does not hold a poll open is not asked more often than this. */
const SHORTEST_POLL_MS = 250

/** The errors that are not retried: a rejected token, or another program using the bot. */
function refusalOf(error: unknown, { causeOf, server }: Client): Failure | undefined {
  if (error instanceof Failure) return error
  const code = codeOf(error)
  if (code === 401 || code === 404) return failure('telegramTokenRejected', { server })
  if (code !== 409) return undefined
  return failure(/webhook/i.test(causeOf(error)) ? 'telegramWebhookSince' : 'telegramConflict')
}

async function introduce({ api }: Client, signal: AbortSignal): Promise<UserFromGetMe> {
  const me = await api.getMe(apiSignal(signal))
  const { url } = await api.getWebhookInfo(apiSignal(signal))
  // The rest of a webhook's address is often a secret.
  if (url) throw failure('telegramWebhook', { host: URL.parse(url)?.host ?? '?' })
  return me
}

/** Yields the result of each poll. Telegram is told that a batch arrived only when the next is asked for. */
export async function* poll(
  client: Client,
  { signal, report }: Pick<ServiceContext, 'signal' | 'report'>,
): AsyncGenerator<{ me: UserFromGetMe; updates: Update[] }> {
  let me: UserFromGetMe | undefined
  let address: string | undefined
  let offset: number | undefined
  let failures = 0

  while (!signal.aborted) {
    // The first poll, and the first after an error, returns at once so that success is reported promptly.
    const timeout = address && failures === 0 ? POLL_SECONDS : 0
    const began = performance.now()
    let updates: Update[]
    try {
      me ??= await introduce(client, signal)
      updates = await client.api.getUpdates(
        { offset, timeout, allowed_updates: ['message'] },
        apiSignal(signal),
      )
    } catch (error) {
      if (signal.aborted) return
      const refusal = refusalOf(error, client)
      if (refusal) throw refusal
      const trouble = problem('telegramUnreachable', { server: client.server, cause: client.causeOf(error) })
      report({ status: address ? 'running' : 'starting', address, problem: trouble })
      await pause(waitAfter(error, failures++), signal)
      continue
    }
    failures = 0
    address = `@${me.username}`
    report({ status: 'running', address })
    yield { me, updates }

    // The offset lasts one poll, since after a quiet week Telegram may restart its ids lower.
    const last = updates.at(-1)
    offset = last && last.update_id + 1
    if (!last && timeout) await pause(Math.max(0, began + SHORTEST_POLL_MS - performance.now()), signal)
  }
}
