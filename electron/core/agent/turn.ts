import { catchUp } from '#core/changes'
import { loadSettings, workspaceDir, type Profile, type Settings } from '#core/config'
import { externalTurnFor, type ExternalTurn } from '#core/external-memory'
import { endpointFor, type Endpoint, type ModelOverrides } from '#core/models'
import {
  copyMessages,
  getSession,
  isSent,
  isUsersOwn,
  modelHistory,
  outlasts,
  withParts,
  type HeldSession,
} from '#core/sessions'
import { countPrefix, countRequests, countUse } from '#core/skills'
import {
  savesKnowledge,
  type Attachment,
  type Message,
  type MessagePart,
  type BackgroundReview,
  type Session,
  type StoredMessage,
} from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { totalUsage, type TokenUsage } from '#shared/models'
import { failure, logged, type Problem } from '#shared/problems'
import { backgroundReviewIfDue, stopBackgroundReviews } from './background-review.ts'
import { skillsFor, newContextParts } from './context.ts'
import { earlierMessages, type EarlierMessage } from './earlier.ts'
import { checkFit } from './fit.ts'
import { withSmallImages } from './images.ts'
import type { TurnEnd } from './loop.ts'
import { openSession, type SessionOptions } from './open-session.ts'
import { untoldOutcomes } from './outcomes.ts'
import { Replier } from './replier.ts'
import { runAgent, type AgentOptions } from './run-agent.ts'
import { takeSession, type SessionWork } from './take-session.ts'

const CONTINUE = 'Continue from where you left off.'

export interface TurnRequest
  extends Omit<AgentOptions, 'source'>, Omit<SessionOptions, 'runtime'>, SessionWork {
  /** The session to go on with. Without it, one is opened. */
  resume?: string
  /** Without it, the model is asked again where the session left off. */
  text?: string
  /** The message to send when there is no `text` and the model spoke last. */
  continueWith?: string
  attachments?: Attachment[]
  /** The id of a user's message that this one replaces. It is kept as a version, with all that followed it. */
  replaces?: number
  /** For a new session: what was said before, where the caller keeps the conversation. */
  earlier?: EarlierMessage[]
  /** The caller's instructions, or notes about the surface. They are sent in the user's message. */
  instructions?: string
  /** In a group chat, external memory is neither searched nor written. */
  isGroup?: boolean
  model?: ModelOverrides
  /** For a scratch home, which holds neither a model nor a key. */
  endpoint?: Endpoint
  maxSteps?: number
  /** Returns what the user has typed during the turn. It is called after each round of tools. */
  takeSteering?(this: void): string[]
  /** Told when a background review begins, writes and ends. */
  onReview?(this: void, review: BackgroundReview): void
}

export interface TurnResult extends TurnEnd {
  /** The last thing that the model said. */
  text: string
  usage: TokenUsage
}

export interface BegunTurn {
  session: Session
  warnings: Problem[]
  /** Runs the turn to its end, and never rejects. It must be called: the session is held until then. */
  run(): Promise<TurnResult>
  /** Runs the work that follows a delivered reply, such as a background review. It never rejects. */
  afterwards(signal: AbortSignal): Promise<BackgroundReview | undefined>
}

function checkInput({ text, attachments = [], resume, replaces }: TurnRequest): void {
  const isBlank = text === undefined ? !resume : !text.trim() && attachments.length === 0
  // A new version inherits its attachments, so it is checked once those are known.
  if (isBlank && replaces === undefined) throw failure('messageEmpty')
  for (const file of attachments) {
    const bytes = file.kind === 'text' ? Buffer.byteLength(file.text) : Buffer.byteLength(file.data, 'base64')
    if (bytes > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name: file.name })
  }
}

/** If this throws, the user's text was not stored. Once it resolves, it was. */
export async function beginTurn(profile: Profile, request: TurnRequest): Promise<BegunTurn> {
  checkInput(request)
  const settings = await loadSettings(profile, request)
  const resumed = request.resume ? await getSession(profile, request.resume) : undefined
  const endpoint =
    request.endpoint ?? endpointFor(settings, resumed ? resumed.choice : request.choice, request.model)
  const { session, skills, warnings } = resumed
    ? await prepareResumed(profile, settings, endpoint, request, resumed)
    : await prepareNew(profile, settings, endpoint, request)

  stopBackgroundReviews(profile, session.id, endpoint)
  const held = await takeSession(profile, session, request)
  try {
    await recordInput(held, request, skills.parts)
  } catch (error) {
    await held.release()
    throw error
  }
  return {
    session,
    warnings: [settings.broken ?? [], settings.warnings, warnings].flat(),
    ...turnStages(held, settings, endpoint, request, skills.dirs),
  }
}

async function prepareNew(profile: Profile, settings: Settings, endpoint: Endpoint, request: TurnRequest) {
  const asked = { text: request.text, cwd: request.cwd ?? workspaceDir(profile) }
  // Checked first, so that a skill that cannot load leaves no empty session behind.
  await skillsFor(profile, settings, asked)
  let misfits: Problem[] = []
  const session = await openSession(profile, settings, request, async (prefix) => {
    misfits = await checkFit(profile.host, endpoint, prefix)
  })
  const skills = await skillsFor(profile, settings, asked, session)
  const earlier = await earlierMessages(profile, settings, session, request.earlier ?? [])
  if (earlier.messages.length > 0) await copyMessages(profile, session.id, earlier.messages)
  return { session, skills, warnings: [session.warnings, earlier.warnings, skills.warnings, misfits].flat() }
}

async function prepareResumed(
  profile: Profile,
  settings: Settings,
  endpoint: Endpoint,
  request: TurnRequest,
  session: Session,
) {
  if (endpoint.local) await checkFit(profile.host, endpoint, session.prefix)
  const asked = {
    text: request.text,
    cwd: request.cwd ?? session.cwd,
    named: request.skills,
  }
  const skills = await skillsFor(profile, settings, asked, session)
  return { session, skills, warnings: skills.warnings }
}

function turnStages(
  held: HeldSession,
  settings: Settings,
  endpoint: Endpoint,
  request: TurnRequest,
  skillsCalled: string[],
): Pick<BegunTurn, 'run' | 'afterwards'> {
  const replier = new Replier(held, settings, endpoint, request.ask !== undefined)
  let external: ExternalTurn | undefined
  async function run(): Promise<TurnResult> {
    if (!request.isGroup) external = await externalTurnFor(held, settings, request.source)
    // Recall amends the message, so it runs only for a new one that the model has not been sent.
    if (request.text !== undefined) await external?.recall()
    const result = await runTurn(held, settings, replier, request, skillsCalled)
    if (result.status === 'done') await external?.queue()
    return result
  }
  return {
    run: () => run().finally(held.release),
    async afterwards(signal) {
      // This fills the copy of the skills, so that history can undo what another program does to them later.
      await catchUp(held.profile, 'skills').catch(logged('copying the skills'))
      return backgroundReviewIfDue(held, replier.endpoint, { ...request, signal }).finally(() =>
        external?.send(signal),
      )
    },
  }
}

async function recordInput(held: HeldSession, request: TurnRequest, skills: MessagePart[]): Promise<void> {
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
  const parts = [
    ...newContextParts(profile, sent, place, skills),
    ...(await untoldOutcomes(held, before, sent)),
  ]
  const said = {
    text,
    attachments: attachments?.length ? attachments : undefined,
    continues: continues || undefined,
  }
  const message = withParts({ role: 'user', ...said }, parts)
  await (old ? held.replace(old.id, message) : held.record(message))
}

/** A request that failed before the model began costs nothing. */
const isAnswered = (message: Message) =>
  message.role === 'assistant' && message.usage.input + message.text.length + message.calls.length > 0

async function runTurn(
  held: HeldSession,
  settings: Settings,
  replier: Replier,
  request: TurnRequest,
  skillsCalled: string[],
): Promise<TurnResult> {
  const { profile, session, history, signal, emit, record } = held
  const start = history.length
  // Usage is counted in parallel, so that the first request does not wait for a lock.
  const counted = countPrefix(profile, session).then(() => countUse(profile, session.id, skillsCalled))

  const end = await runAgent({
    profile,
    session,
    options: request,
    signal,
    maxSteps: request.maxSteps ?? settings.config.talaria.max_turns,
    record,
    async reply() {
      const steering = history.length > start ? request.takeSteering?.() : []
      for (const text of steering ?? []) await record(withParts({ role: 'user', text }, []))
      return replier.reply()
    },
    async admit(call) {
      emit({ type: 'tool-start', call })
      await counted
      return call.id
    },
    onProgress: (status) => emit({ type: 'status', status }),
  })

  const added = history.slice(start)
  await counted
  await countRequests(profile, session, added.filter(isAnswered).length)
  return { ...end, text: answerIn(added), usage: totalUsage(added) }
}

/** The turn's answer. Text that was followed by more tool work only announced that work, and is not one. */
function answerIn(added: StoredMessage[]): string {
  const replies = added.filter((message) => message.role === 'assistant')
  const at = replies.findLastIndex(({ text }) => text.trim())
  const workFollowed = replies.slice(at).some(({ calls }) => !calls.every(savesKnowledge))
  return workFollowed && replies.at(-1)?.stop === 'done' ? '' : (replies[at]?.text ?? '')
}
