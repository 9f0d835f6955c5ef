// Runs a chat's turn. The reply is read from the session, so an interrupted turn can be resumed.
import { receiptsOf, type Turn } from '#core/conversation'
import { chatState, setChatState, setMark, type Part, type TurnMark } from '#core/features/telegram'
import { onProblem, pause } from '#core/platform'
import { ruleReceipts } from '#core/rules'
import { getSession, isUsersOwn, listMessages, newSessionId } from '#core/sessions'
import type { Retrial, Session, StoredMessage } from '#shared/chat'
import { logged, attempt, phrase, problemOf, type Phrase, type Problem } from '#shared/problems'
import type { ServiceTurn } from '../lib/service.ts'
import { attachmentsOf } from './attachments.ts'
import type { Job } from './job.ts'
import { fromMarkdown, plain } from './markdown.ts'
import { showBreach, showReceipt } from './show.ts'
import { withSkillName } from './skill-call.ts'
import { paragraphs } from './voice.ts'

const BUSY_POLL_MS = 1000
const SURFACE =
  'The user reads this in Telegram, probably on a phone. Markdown is shown; wide tables are hard to read. You cannot send files.'
const GO_ON = 'The app was restarted during your reply. Go on from where it broke off.'

export const sessionOrNone = async ({ profile }: Job, id?: string) =>
  id ? getSession(profile, id).catch(onProblem('sessionMissing', () => undefined)) : undefined

export const hasLapsed = ({ profile, idleMinutes }: Job, { updatedAt }: Session) =>
  idleMinutes > 0 && profile.host.now() - updatedAt >= idleMinutes * 60_000

/** The messages of a marked turn, and whether a later turn followed. Undefined if it never began. */
async function recorded({ profile }: Job, { sessionId, from, at, text }: TurnMark) {
  const later = (await listMessages(profile, sessionId)).slice(from).filter((message) => message.at >= at)
  const start = later.findIndex(
    (message) => text === undefined || (message.role === 'user' && message.text === text),
  )
  if (start < 0) return undefined
  const next = later.findIndex((message, index) => index > start && isUsersOwn(message))
  return { messages: later.slice(start, next < 0 ? undefined : next), isOvertaken: next >= 0 }
}

function wasSentBack(messages: StoredMessage[], reply: StoredMessage): boolean {
  const next = messages[messages.indexOf(reply) + 1]
  return next?.role === 'note' && next.kind === 'event' && next.sendsBack === true
}

/** The rules that the model went against. To list the kept ones under every message would be noise. */
async function breachesIn({ profile }: Job, { sessionId }: TurnMark, replies: StoredMessage[]) {
  return (await ruleReceipts(profile, sessionId).catch(logged('reading the receipts of rules', [])))
    .filter(({ turn }) => replies.some(({ id }) => id === turn))
    .flatMap(({ results }) => results.filter(({ status }) => status !== 'kept'))
}

/** The model's text, then a separate message of receipts, which the model cannot forge. */
async function replyFor(
  job: Job,
  mark: TurnMark,
  ...remarks: (Phrase | Problem | undefined)[]
): Promise<Part[]> {
  const messages = (await recorded(job, mark))?.messages ?? []
  const said = messages.filter((message) => message.role === 'assistant')
  const callIds = said.flatMap(({ calls }) => calls.map(({ id }) => id))
  const receipts = await attempt(() => receiptsOf(job.profile, mark.sessionId, callIds, mark.at))
  const notes = [...remarks, receipts.ok ? undefined : receipts.problem].flatMap((note) => note ?? [])
  const parts = [
    ...paragraphs(
      said.filter((reply) => !wasSentBack(messages, reply)).map(({ text }) => fromMarkdown(text)),
    ),
    ...paragraphs([
      ...(receipts.ok ? receipts.value : []).map((receipt) => showReceipt(job.voice, receipt)),
      ...(await breachesIn(job, mark, said)).map((result) => showBreach(job.voice, result)),
      ...notes.map((text) => [plain(job.voice.tell(text))]),
    ]),
  ]
  return parts.length > 0 || job.signal.aborted ? parts : job.voice.reply(phrase('telegramNoWords'))
}

async function tellBackgroundReview({ voice, post }: Job, { reviewed }: Turn) {
  const receipts = (await reviewed)?.receipts.map((receipt) => showReceipt(voice, receipt)) ?? []
  if (receipts.length > 0)
    await post(paragraphs([[plain(voice.tell(phrase('telegramReviewed')))], ...receipts]))
}

/** Waits for a session that is busy elsewhere, so that the message is not lost. Undefined if it was stopped. */
async function beginWhenFree(job: Job, request: ServiceTurn) {
  const { isGroup, sender } = job.message
  const speaker = `This is a group chat. The latest message is from ${JSON.stringify(sender.name)}.`
  for (let isFirst = true; !job.signal.aborted; isFirst = false) {
    try {
      return await job.begin({
        ...request,
        signal: job.signal,
        isGroup,
        instructions: isGroup ? `${SURFACE}\n${speaker}` : SURFACE,
      })
    } catch (error) {
      if (problemOf(error).code !== 'sessionBusy') throw error
      if (isFirst) await job.post(job.voice.reply(phrase('telegramBusy')))
      await pause(BUSY_POLL_MS, job.signal)
    }
  }
  return undefined
}

async function run(job: Job, mark: TurnMark, request: ServiceTurn, notice?: Phrase): Promise<Part[]> {
  const { profile, message, voice } = job
  await setMark(profile, message.chat, message.update, mark)
  const turn = await beginWhenFree(job, request)
  if (!turn) return voice.reply(phrase('telegramSkipped'))
  void tellBackgroundReview(job, turn)
  await setChatState(profile, message.chat, { sessionId: turn.session.id })
  if (notice) await job.post(voice.reply(notice))
  const { problem, warnings } = await turn.ended
  return replyFor(job, mark, ...warnings, problem)
}

/** Ends the turn that an earlier process began for this message. Undefined if there was none. */
export async function resumeInterrupted(job: Job, mayRun: boolean): Promise<Part[] | undefined> {
  const { mark, chat } = job.message
  const found = mark && (await recorded(job, mark))
  if (!mark || !found) return undefined
  await setChatState(job.profile, chat, { sessionId: mark.sessionId })
  const last = found.messages.findLast(({ role }) => role !== 'note')
  const reply = last?.role === 'assistant' ? last : undefined
  if (reply && reply.stop !== 'tools' && reply.stop !== 'stopped') return replyFor(job, mark, reply.problem)
  if (job.signal.aborted) return replyFor(job, mark)
  if (!mayRun || found.isOvertaken) return replyFor(job, mark, phrase('telegramInterrupted'))
  return run(job, mark, { resume: mark.sessionId, continueWith: GO_ON })
}

export async function answer(job: Job): Promise<Part[]> {
  const { profile, message, album } = job
  const text = await withSkillName(profile, album.flatMap((part) => part.text || []).join('\n\n'))
  const attachments = await attachmentsOf(job)
  const { sessionId, choice } = await chatState(profile, message.chat)
  const session = await sessionOrNone(job, sessionId)
  const at = profile.host.now()
  if (session && !hasLapsed(job, session)) {
    const mark = { sessionId: session.id, from: session.messageCount, at, text }
    return run(job, mark, { resume: session.id, text, attachments })
  }
  const id = newSessionId(at)
  const notice = session
    ? phrase('telegramLapsed', { minutes: job.idleMinutes })
    : phrase('telegramSessionGone')
  const request = { id, text, attachments, choice }
  return run(job, { sessionId: id, from: 0, at, text }, request, sessionId ? notice : undefined)
}

export async function retry(job: Job, sessionId: string, { said }: Retrial): Promise<Part[]> {
  const kept = (await listMessages(job.profile, sessionId)).filter(
    ({ id }) => id < (said.replaces ?? Infinity),
  )
  const mark = { sessionId, at: job.profile.host.now(), from: kept.length, text: said.text }
  return run(job, mark, { resume: sessionId, ...said })
}
