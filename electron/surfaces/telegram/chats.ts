// Works through each chat's stored messages, and sends the replies.
import {
  chatKey,
  roleOf,
  settle,
  setTries,
  waitingIn,
  type Chat,
  type Incoming,
  type Part,
  type Role,
  type Waiting,
} from '#core/features/telegram'
import { pause } from '#core/platform'
import { attempt, phrase, problem } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'
import type { Client } from './client.ts'
import { runChatCommand } from './commands.ts'
import type { Job } from './job.ts'
import { createLanes } from './lanes.ts'
import { sender, showTyping } from './outbox.ts'
import type { Policy } from './policy.ts'
import { answer, resumeInterrupted } from './turn.ts'
import { voiceFor } from './voice.ts'

const ALBUM_MS = 800
/** A message that was being handled during this many crashes may be their cause, and is not run again. */
const MAX_TRIES = 3

async function replyTo(job: Job, role: Role): Promise<Part[]> {
  const { message, voice, signal } = job
  const mayRun = message.tries < MAX_TRIES
  const resumed = await resumeInterrupted(job, mayRun)
  if (resumed) return resumed
  if (!mayRun) return voice.reply(phrase('telegramInterrupted'))
  switch (message.kind) {
    case 'stop':
      return voice.reply(phrase('telegramStopped'))
    case 'idle-stop':
      return voice.reply(phrase('telegramNothingRuns'))
    case 'unsupported':
      return voice.reply(problem('telegramUnsupported'))
    case 'command':
      return runChatCommand(job, role)
    default:
      return signal.aborted ? voice.reply(phrase('telegramSkipped')) : answer(job)
  }
}

export function openChats(
  client: Client,
  context: ServiceContext,
  readPolicy: () => Promise<Policy>,
  fail: (error: unknown) => void,
) {
  const { profile, signal, begin } = context
  const stops = new Map<string, AbortController>()
  const sending = createLanes(sender(client, context), signal, fail)

  async function send(message: Incoming, answered: Waiting[], parts: Part[]): Promise<void> {
    const { chat, isGroup, messageId } = message
    const reply = parts.map((part, index) => ({
      chat,
      language: message.sender.language,
      replyTo: isGroup && index === 0 ? messageId : undefined,
      part: {
        ...part,
        plain: client.redact(part.plain),
        ...('html' in part ? { html: client.redact(part.html) } : { content: client.redact(part.content) }),
      },
    }))
    const updates = answered.map(({ update }) => update)
    await settle(profile, chat, updates, reply)
    sending.wake(chat)
  }

  async function work(chat: Chat): Promise<boolean> {
    // Registered before the inbox is read, so that no /stop is missed.
    const stop = new AbortController()
    stops.set(chatKey(chat), stop)
    let waiting = await waitingIn(profile, chat)
    if (waiting[0]?.album && (await pause(ALBUM_MS, signal))) waiting = await waitingIn(profile, chat)
    const [message] = waiting
    if (!message || signal.aborted) return false
    if (waiting.some(({ kind }) => kind === 'stop')) stop.abort()
    const album = waiting.filter(
      (other) =>
        other === message || (message.album && other.album === message.album && other.file && message.file),
    )

    // Asked again: the sender may have been taken off the list while this waited.
    const { access, idleMinutes } = await readPolicy()
    const role = roleOf(access, message.sender.id, message.isGroup)
    if (!role) return send(message, album, []).then(() => true)

    const voice = voiceFor(message.sender.language)
    const job: Job = {
      profile,
      client,
      begin,
      message,
      album,
      voice,
      idleMinutes,
      signal: AbortSignal.any([signal, stop.signal]),
      post: (parts) => send(message, [], parts).catch(fail),
    }
    await setTries(profile, chat, message.update, message.tries + 1)
    const done = new AbortController()
    void showTyping(client, chat, done.signal)
    const reply = await attempt(() => replyTo(job, role))
    done.abort()

    const usesModel = message.kind === 'message' || /^\/(retry|compress)/.test(message.text)
    // On shutdown the message stays in the inbox for the next start.
    if (signal.aborted && usesModel) await setTries(profile, chat, message.update, message.tries)
    else if (reply.ok) await send(message, album, reply.value)
    else
      await send(
        message,
        album,
        voice.reply(usesModel && stop.signal.aborted ? phrase('telegramSkipped') : reply.problem),
      )
    return true
  }

  const working = createLanes(work, signal, fail)
  return {
    wake(chat: Chat): void {
      working.wake(chat)
      sending.wake(chat)
    },
    stop: (chat: Chat) => stops.get(chatKey(chat))?.abort(),
    settled: () => Promise.all([working.settled(), sending.settled()]),
  }
}
