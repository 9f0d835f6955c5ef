// Compression only ever appends a summary. The transcript stays whole, and a failure changes nothing.
import type { Settings } from '#core/config'
import { contextWindow, type Endpoint } from '#core/models'
import {
  isSent,
  isSummary,
  isUsersOwn,
  liveMessages,
  modelHistory,
  tokensOf,
  type Dialogue,
} from '#core/sessions'
import { knownFiles } from '#core/tools'
import { prefixTokens, type StoredMessage } from '#shared/chat'
import { failure, phrase } from '#shared/problems'
import { quoteRequest } from './quote-request.ts'
import { writeSummary } from './summary-writer.ts'
import { viewedSkills } from './viewed-skills.ts'

/** Of the room below the threshold, the share that the latest messages keep verbatim. */
const TAIL_SHARE = 0.25
/** Of the room below the threshold, the share that the current request may take. */
const REQUEST_SHARE = 0.4
/** The same for the skills that the model has read. */
const SKILL_SHARE = 0.2
const SMALLEST_REQUEST_TOKENS = 1000
/** Below this size, a summary would be about as long as the messages it replaces. */
const SMALLEST_GAIN_TOKENS = 300
const RESULTS_TOO_LARGE =
  'The results of your last calls did not fit your context window, and only their start was summarised. Do not repeat those calls: ask for less at a time.'

/** Notes are summaries already, or are kept word for word. */
const isSummarisable = (message: StoredMessage) => message.role !== 'note' && isSent(message)
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

/** The next request's size: the provider's last count plus what came since, or an estimate if that is larger. */
export function contextTokens({ session, history }: Pick<Dialogue, 'session' | 'history'>): number {
  const estimate = prefixTokens(session.prefix) + sum(modelHistory(history).map(tokensOf))
  const at = history.findLastIndex((message) =>
    message.role === 'assistant' ? message.usage.input > 0 : isSummary(message),
  )
  const counted = history[at]
  if (counted?.role !== 'assistant') return estimate
  return Math.max(estimate, counted.usage.input + sum(history.slice(at).map(tokensOf)))
}

async function thresholdOf(held: Dialogue, settings: Settings, endpoint: Endpoint): Promise<number> {
  const { threshold: share, threshold_tokens: cap } = settings.config.compression
  return Math.min(cap, share * (await contextWindow(held.profile.host, endpoint)))
}

/** Where the verbatim tail starts. It is never at a tool's result, so a call stays with its results. */
function tailStart(live: StoredMessage[], budget: number): number {
  let start = live.findLastIndex(({ role }) => role !== 'tool')
  let size = 0
  for (const [index, message] of [...live.entries()].toReversed()) {
    if ((size += tokensOf(message)) > budget) break
    if (message.role !== 'tool') start = index
  }
  return start
}

async function replaceWithSummary(
  held: Dialogue,
  settings: Settings,
  endpoint: Endpoint,
  { covered, threshold, remark }: { covered: StoredMessage[]; threshold: number; remark?: string },
) {
  const { session, history } = held
  const upTo = covered.at(-1)?.id ?? 0
  held.emit({ type: 'status', status: phrase('statusCompressing') })
  const { text: summary, usage } = await writeSummary(held, settings, endpoint, covered)

  const request = history.findLast(isUsersOwn)
  const last = history.findLast(isSummarisable)
  const isAnswered = last?.role === 'assistant' && last.stop === 'done'
  const budget = Math.max(SMALLEST_REQUEST_TOKENS, (threshold - prefixTokens(session.prefix)) * REQUEST_SHARE)
  const quoted = request && request.id <= upTo && !isAnswered && quoteRequest(request, budget)
  const text = [summary, remark, quoted].filter(Boolean).join('\n\n')
  const skills = viewedSkills(
    history.filter(({ id }) => id <= upTo),
    (threshold - prefixTokens(session.prefix)) * SKILL_SHARE,
  )
  const known = knownFiles(
    held.profile,
    history.filter((message) => message.id <= upTo || isSummary(message)),
  )
  await held.record({
    role: 'note',
    kind: 'summary',
    upTo,
    text,
    usage,
    skills: skills.length > 0 ? skills : undefined,
    seen: known.size > 0 ? Array.from(known, ([path, sha256]) => ({ path, sha256 })) : undefined,
  })
}

/** Compresses when the next request nears the window's limit, or always if the last one `overflowed`. */
export async function compressIfFull(
  held: Dialogue,
  settings: Settings,
  endpoint: Endpoint,
  overflowed = false,
): Promise<boolean> {
  const live = liveMessages(held.history).filter(isSent)
  if (!settings.config.compression.enabled || live.length < 2) return false
  const size = contextTokens(held)
  const threshold = overflowed ? size : await thresholdOf(held, settings, endpoint)
  if (size < threshold) return false

  const prefix = prefixTokens(held.session.prefix)
  const covered = live.slice(0, tailStart(live, (threshold - prefix) * TAIL_SHARE))
  const gain = sum(covered.filter(isSummarisable).map(tokensOf))

  // Tool results that overflow the window on their own must be summarised too.
  const tail = sum(live.slice(covered.length).map(tokensOf))
  const room = (await contextWindow(held.profile.host, endpoint)) - prefix
  if (live.at(-1)?.role === 'tool' && (overflowed ? tail > gain : room > 0 && tail > room)) {
    await replaceWithSummary(held, settings, endpoint, {
      covered: live,
      threshold,
      remark: RESULTS_TOO_LARGE,
    })
    return true
  }

  // When the verbatim tail alone fills the window, summarising a few words at every step gains nothing.
  const isFew = gain < Math.max(SMALLEST_GAIN_TOKENS, threshold / 50)
  if (gain === 0 || (!overflowed && isFew && size - gain > threshold)) return false
  await replaceWithSummary(held, settings, endpoint, { covered, threshold })
  return true
}

/** Summarises everything before the latest turn, or that turn itself if nothing else is left. */
export async function compressNow(held: Dialogue, settings: Settings, endpoint: Endpoint): Promise<void> {
  const live = liveMessages(held.history)
  const latestTurn = live.findLastIndex(({ role }) => role === 'user')
  const earlier = live.slice(0, Math.max(0, latestTurn))
  const covered = earlier.some(isSummarisable) ? earlier : live
  if (!covered.some(isSummarisable)) throw failure('nothingToCompress')
  const threshold = await thresholdOf(held, settings, endpoint)
  await replaceWithSummary(held, settings, endpoint, { covered, threshold })
}
