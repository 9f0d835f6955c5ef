import { InputFile } from 'grammy/web'
import {
  dropOutgoing,
  nextToSend,
  replaceOutgoing,
  setSending,
  type Chat,
  type Outgoing,
} from '#core/features/telegram'
import { pause } from '#core/platform'
import { phrase, problem } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'
import { apiSignal, codeOf, waitAfter, type Client } from './client.ts'
import { voiceFor } from './voice.ts'

/** A message that is on its way when the service stops gets this long to arrive. */
const GRACE_MS = 3000
const TYPING_MS = 4500

/** Telegram will never take this, however often it is asked. */
const isRefusal = (error: unknown) => [400, 403, 413].includes(codeOf(error) ?? 0)

async function transmit(
  { api }: Client,
  { chat, replyTo, part }: Outgoing,
  cutOff: AbortSignal,
): Promise<void> {
  const signal = apiSignal(cutOff)
  const where = {
    message_thread_id: chat.topic,
    reply_parameters: replyTo ? { message_id: replyTo, allow_sending_without_reply: true } : undefined,
  }
  // A preview would have Telegram fetch an address that the model chose, with whatever it put in it.
  const options = { ...where, link_preview_options: { is_disabled: true } }
  try {
    if ('html' in part) await api.sendMessage(chat.id, part.html, { ...options, parse_mode: 'HTML' }, signal)
    else
      await api.sendDocument(chat.id, new InputFile(Buffer.from(part.content), part.fileName), where, signal)
  } catch (error) {
    if (!isRefusal(error) || codeOf(error) === 403) throw error
    await api.sendMessage(chat.id, part.plain, options, signal)
  }
}

/** Returns the step for a chat's lane. */
export function sender(client: Client, { profile, signal, log }: ServiceContext) {
  const cutOff = new AbortController()
  signal.addEventListener('abort', () => setTimeout(() => cutOff.abort(), GRACE_MS).unref())

  return async (chat: Chat): Promise<boolean> => {
    const next = await nextToSend(profile, chat)
    if (!next) return false
    const { id, outgoing } = next
    if (next.inDoubt) {
      // The message may or may not have arrived, so the user is told instead of being sent it again.
      const [part = outgoing.part] = voiceFor(outgoing.language).reply(phrase('telegramInDoubt'))
      await replaceOutgoing(profile, id, { ...outgoing, part })
      return true
    }

    for (let failures = 0; !signal.aborted; failures++) {
      await setSending(profile, id, true)
      try {
        // A signal of its own, as many chats may be sending at once.
        await transmit(client, outgoing, AbortSignal.any([cutOff.signal]))
      } catch (error) {
        if (cutOff.signal.aborted) break
        const facts = { chat: chat.id, cause: client.causeOf(error) }
        if (!isRefusal(error)) {
          if (failures === 0) log(problem('telegramSendDelayed', facts))
          await setSending(profile, id, false)
          await pause(waitAfter(error, failures), signal)
          continue
        }
        log(problem('telegramSendRefused', facts))
      }
      await dropOutgoing(profile, id)
      break
    }
    return true
  }
}

/** Shows "typing…" until the signal aborts. Work that ends at once shows nothing. */
export async function showTyping({ api }: Client, chat: Chat, signal: AbortSignal): Promise<void> {
  for (let wait = 200; await pause(wait, signal);) {
    wait = await api
      .sendChatAction(chat.id, 'typing', { message_thread_id: chat.topic }, apiSignal(signal))
      .then(
        () => TYPING_MS,
        (error: unknown) => Math.max(TYPING_MS, waitAfter(error, 0)),
      )
  }
}
