import { catchUp } from '#core/changes'
import { defaultFolder, loadSettings, type Profile, type Settings } from '#core/config'
import { externalTurnFor, type ExternalTurn } from '#core/external-memory'
import { noteIndex } from '#core/memory'
import { endpointFor, type Endpoint, type ModelOverrides } from '#core/models'
import { noteRecalls, recalls, refreshIndexes } from '#core/recall'
import { ruleProblemsIn } from '#core/rules'
import { copyMessages, getSession, type HeldSession } from '#core/sessions'
import { countPrefix, countRequests, countUse } from '#core/skills'
import {
  DEFAULT_STEPS,
  lastTurnOf,
  meantToSave,
  savesKnowledge,
  sourcesIn,
  type BackgroundReview,
  type Message,
  type Session,
  type StoredMessage,
} from '#shared/chat'
import { LIMITS } from '#shared/lib'
import { NO_TOKENS, totalUsage, type TokenUsage } from '#shared/models'
import { failure, logged, problemOf, type Problem } from '#shared/problems'
import type { RuleResult } from '#shared/rules'
import { backgroundReviewIfDue, stopBackgroundReviews } from './background-review.ts'
import { skillsFor } from './context.ts'
import { earlierMessages, type EarlierMessage } from './earlier.ts'
import { checkFit } from './fit.ts'
import type { TurnEnd } from './loop.ts'
import { openSession, type SessionOptions } from './open-session.ts'
import { recordInput, recordSteering, type Input, type Steering } from './record-input.ts'
import { Replier } from './replier.ts'
import { runAgent, type AgentOptions } from './run-agent.ts'
import { subAgents } from './sub-agent.ts'
import { takeSession, type SessionWork } from './take-session.ts'
import { RuleKeeper } from './turn-rules.ts'

export interface TurnRequest
  extends Omit<AgentOptions, 'source'>, Omit<SessionOptions, 'runtime' | 'signal'>, SessionWork, Input {
  /** The session to go on with. Without it, one is opened. */
  resume?: string
  /** For a new session: what was said before, where the caller keeps the conversation. */
  earlier?: EarlierMessage[]
  model?: ModelOverrides
  /** For a scratch home, which holds neither a model nor a key. */
  endpoint?: Endpoint
  maxSteps?: number
  /** Returns what the user has typed during the turn. It is called after each round of tools. */
  takeSteering?(this: void): Steering[]
  /** Told when a background review begins, writes and ends. */
  onReview?(this: void, review: BackgroundReview): void
}

export interface TurnResult extends TurnEnd {
  /** The last thing that the model said. */
  text: string
  usage: TokenUsage
  /** Each rule that applied. */
  rules: RuleResult[]
  /** The user asked to have something remembered, or the answer says that it was. */
  meantToSave?: boolean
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
  const held = await takeSession(profile, session, request, request.replaces !== undefined)
  try {
    await recordInput(held, settings, request, skills.parts)
  } catch (error) {
    await held.release()
    throw error
  }
  return {
    session,
    warnings: [
      settings.broken ?? [],
      settings.warnings,
      warnings,
      request.ask ? ruleProblemsIn(session, held.history) : [],
      recalls(session, settings) ? (await noteIndex(profile)).problems : [],
    ].flat(),
    ...turnStages(held, settings, endpoint, request, skills.dirs),
  }
}

async function prepareNew(profile: Profile, settings: Settings, endpoint: Endpoint, request: TurnRequest) {
  const asked = { text: request.text, cwd: request.cwd ?? defaultFolder(profile, settings) }
  // Checked first, so that a skill that cannot load leaves no empty session behind.
  await skillsFor(profile, settings, asked)
  let misfits: Problem[] = []
  const session = await openSession(profile, settings, { ...request, endpoint }, async (prefix) => {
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
  const rules = new RuleKeeper(held, settings, request)
  const replier = new Replier({ ...held, emit: rules.emit }, settings, endpoint, request.ask !== undefined)
  let external: ExternalTurn | undefined
  async function run(): Promise<TurnResult> {
    if (!request.isGroup) external = await externalTurnFor(held, settings, request.source)
    // Recall amends the message, so it runs only for a new one that the model has not been sent.
    if (request.text !== undefined) await external?.recall()
    const result = await runTurn(held, settings, { replier, rules }, request, skillsCalled)
    if (result.status === 'done') await external?.queue()
    return result
  }
  return {
    run: () => run().finally(held.release),
    async afterwards(signal) {
      // This fills the copy of the skills, so that history can undo what another program does to them later.
      await catchUp(held.profile, 'skills').catch(logged('copying the skills'))
      // Only where a person is waiting is the next message worth preparing for.
      if (request.ask && recalls(held.session, settings))
        await refreshIndexes({ profile: held.profile, settings, cwd: request.cwd ?? held.session.cwd }).catch(
          logged('indexing notes and skills'),
        )
      return backgroundReviewIfDue(held, replier.endpoint, { ...request, signal }).finally(() =>
        external?.send(signal),
      )
    },
  }
}

/** A request that failed before the model began costs nothing. */
const isAnswered = (message: Message) =>
  message.role === 'assistant' && message.usage.input + message.text.length + message.calls.length > 0

async function runTurn(
  held: HeldSession,
  settings: Settings,
  { replier, rules }: { replier: Replier; rules: RuleKeeper },
  request: TurnRequest,
  skillsCalled: string[],
): Promise<TurnResult> {
  const { profile, session, history, signal, record } = held
  const { emit } = rules
  const hindrance = await rules.begin().catch(problemOf)
  if (hindrance) return { status: 'failed', problem: hindrance, text: '', usage: NO_TOKENS, rules: [] }
  const start = history.length
  // Usage is counted in parallel, so that the first request does not wait for a lock.
  const counted = countPrefix(profile, session).then(() => countUse(profile, session.id, skillsCalled))

  const end = await runAgent({
    profile,
    session,
    options: request,
    signal,
    maxSteps:
      request.maxSteps ??
      settings.config.talaria.max_turns ??
      settings.config.agent.max_turns ??
      DEFAULT_STEPS,
    sumsUp: true,
    rules,
    review: () => rules.review(answerIn(history.slice(start))),
    history,
    record,
    emit,
    delegate: subAgents(request),
    endpoint: () => replier.endpoint,
    sources: () => sourcesIn(lastTurnOf(history)),
    async reply() {
      const steering = history.slice(start).some(({ role }) => role === 'tool')
        ? request.takeSteering?.()
        : []
      for (const said of steering ?? []) await recordSteering(held, settings, request, said)
      for (const note of request.runtime.news.splice(0)) await record(note)
      return replier.reply()
    },
    async admit(call) {
      emit({ type: 'tool-start', call })
      await counted
      return call.id
    },
  })

  const added = history.slice(start)
  await counted
  const recalled = lastTurnOf(history).flatMap(
    (message) => (message.role === 'user' && message.recall?.notes.map(({ id }) => id)) || [],
  )
  if (recalled.length > 0)
    await noteRecalls(profile, recalled, session.id, profile.host.now()).catch(
      logged('noting what was recalled'),
    )
  await countRequests(profile, session, added.filter(isAnswered).length)
  const text = answerIn(added)
  const reply = added.findLast((message) => message.role === 'assistant')
  const judged = await rules
    .end(end, reply, reply?.stop === 'done' && text ? text : undefined)
    .catch((error: unknown) => ({ status: 'failed' as const, problem: problemOf(error), rules: [] }))
  return {
    ...judged,
    text,
    usage: totalUsage(added),
    meantToSave: meantToSave(lastTurnOf(history)) !== undefined,
  }
}

/** The turn's answer. Text that was followed by more tool work only announced that work, and is not one. */
function answerIn(added: StoredMessage[]): string {
  const replies = added.filter((message) => message.role === 'assistant')
  const at = replies.findLastIndex(({ text }) => text.trim())
  const workFollowed = replies.slice(at).some(({ calls }) => !calls.every(savesKnowledge))
  return workFollowed && replies.at(-1)?.stop === 'done' ? '' : (replies[at]?.text ?? '')
}
