// Stores what the user says, with the context that goes with it.
import type { Settings } from '#core/config'
import { withSmallImages } from '#core/media'
import { recallFor } from '#core/recall'
import { isSent, isUsersOwn, modelHistory, outlasts, withParts, type HeldSession } from '#core/sessions'
import { countUse } from '#core/skills'
import type { Attachment, Message, MessagePart, ModelMessage } from '#shared/chat'
import { attempt, failure } from '#shared/problems'
import { newContextParts, skillsFor } from './context.ts'
import { untoldOutcomes } from './outcomes.ts'

const CONTINUE = 'Continue from where you left off.'

export interface Input {
  /** Without it, the model is asked again where the session left off. */
  text?: string
  /** The message to send when there is no `text` and the model spoke last. */
  continueWith?: string
  attachments?: Attachment[]
  /** The id of a user's message that this one replaces. It is kept as a version, with all that followed it. */
  replaces?: number
  /** The caller's instructions, or notes about the surface. They are sent in the user's message. */
  instructions?: string
  /** In a group chat, nothing is recalled, and external memory is not written. */
  isGroup?: boolean
  cwd?: string
}

/** What the user has typed during a turn. */
export interface Steering {
  text: string
  attachments?: Attachment[]
}

function recalling(
  { profile, session }: HeldSession,
  settings: Settings,
  request: Input,
  text: string,
  sent: ModelMessage[],
  skills: MessagePart[],
): ReturnType<typeof recallFor> {
  if (request.isGroup) return Promise.resolve({ parts: [] })
  return recallFor({
    profile,
    settings,
    session,
    text,
    sent,
    cwd: request.cwd ?? session.cwd,
    loading: skills.map(({ name = '' }) => name),
  })
}

export async function recordInput(
  held: HeldSession,
  settings: Settings,
  request: Input,
  skills: MessagePart[],
): Promise<void> {
  const { profile, session, history } = held
  const replaced = history.find(({ id }) => id === request.replaces)
  if (request.replaces !== undefined && replaced?.role !== 'user') throw failure('messageGone')
  const old = replaced?.role === 'user' ? replaced : undefined
  const attachments = (await withSmallImages(request.attachments)) ?? old?.attachments
  const asked = request.text ?? old?.text
  if (asked?.trim() === '' && !attachments?.length) throw failure('messageEmpty')
  const continues = asked === undefined || (old?.text === asked && !isUsersOwn<Message>({ ...old }))
  const before = old ? history.filter((message) => outlasts(message, old.id)) : history

  // Providers either refuse a history that ends with the model's message or treat it as a prefill.
  const sent = modelHistory(before)
  const last = sent.findLast(isSent)
  const text = asked ?? (last?.role === 'assistant' ? (request.continueWith ?? CONTINUE) : undefined)
  if (text === undefined) return
  const place = { cwd: request.cwd ?? session.cwd, instructions: request.instructions }
  const { recall, parts: recalled } = await recalling(
    held,
    settings,
    request,
    continues ? '' : text,
    sent,
    skills,
  )
  const parts = [
    ...newContextParts(profile, settings, sent, place, skills),
    ...recalled,
    ...(await untoldOutcomes(held, before, sent)),
  ]
  const said = {
    text,
    attachments: attachments?.length ? attachments : undefined,
    continues: continues || undefined,
    recall,
  }
  const message = withParts({ role: 'user', ...said }, parts)
  await (old ? held.replace(old.id, message) : held.record(message))
}

/** The turn goes on even if a skill that it calls does not load. */
export async function recordSteering(
  held: HeldSession,
  settings: Settings,
  request: Input,
  { text, attachments }: Steering,
): Promise<void> {
  const { profile, session, history, emit } = held
  const place = { cwd: request.cwd ?? session.cwd, instructions: request.instructions }
  const skills = await attempt(() => skillsFor(profile, settings, { text, cwd: place.cwd }, session))
  if (!skills.ok) emit({ type: 'warning', problem: skills.problem })
  const [sent, called] = [modelHistory(history), skills.ok ? skills.value.parts : []]
  const { recall, parts: recalled } = await recalling(held, settings, request, text, sent, called)
  const parts = [...newContextParts(profile, settings, sent, place, called), ...recalled]
  const files = attachments?.length ? await withSmallImages(attachments) : undefined
  await held.record(withParts({ role: 'user', text, attachments: files, steers: true, recall }, parts))
  if (skills.ok) await countUse(profile, session.id, skills.value.dirs)
}
