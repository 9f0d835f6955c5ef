import type { Part } from '#core/features/telegram'
import {
  outcomeKey,
  sourcesNote,
  unifiedDiff,
  type PendingDetail,
  type PendingItem,
  type Receipt,
} from '#shared/changes'
import type { CommandOutput, Completion } from '#shared/chat'
import { oneLine, truncate } from '#shared/lib'
import { MEMORY_FILE_NAMES } from '#shared/memory'
import { phrase, type Phrase, type Problem } from '#shared/problems'
import type { RuleResult } from '#shared/rules'
import { joined, plain, styled, type Run } from './markdown.ts'
import { paragraphs, type Voice } from './voice.ts'

const SUMMARY_CHARS = 240

export const STOP: Completion = { name: '/stop', argument: '', about: phrase('telegramAboutStop') }

/** Spells out invisible characters in text under review, except joiners that emoji and scripts need. */
const visible = (text: string) =>
  text.replace(
    /(?![\t\n\r])\p{Cc}|(?![\u200C\u200D])\p{Cf}|(?<=^|\p{ASCII})[\u200C\u200D]/gu,
    (hidden) => `<U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  )

const lines = (groups: Run[][]) => joined(groups, '\n')
const told = (voice: Voice, text?: Phrase | Problem) => (text ? [plain(voice.tell(text))] : [])
const brief = (voice: Voice, summary: Phrase) =>
  plain(truncate(oneLine(visible(voice.tell(summary))), SUMMARY_CHARS))

/** Shown as code, which a tap copies, because tapping a command would send only its first word. */
const commandsFor = (subsystem: string, id: string, verbs: string[]) =>
  verbs.map((verb) => [styled(`/${subsystem} ${verb} ${id}`, 'code')])

/** The evidence of a corrected answer would quote what the rule kept from the chat. */
export const showBreach = (voice: Voice, { status, name, evidence, heldBack }: RuleResult): Run[] =>
  lines([
    [styled(voice.t(`rules.status.${status}`), 'b'), plain(` · ${name}`)],
    told(voice, status === 'broken' || heldBack ? evidence.at(-1) : undefined),
  ])

export function showReceipt(voice: Voice, receipt: Receipt): Run[] {
  const { status, summary, problem, subsystem, pendingId, sources } = receipt
  const waits = status === 'waiting' && pendingId
  return lines([
    [styled(voice.t(outcomeKey(receipt)), 'b'), plain(' · '), brief(voice, summary)],
    told(voice, problem),
    told(voice, sources && sourcesNote(sources)),
    ...(waits
      ? [
          told(voice, phrase('telegramReviewHow')),
          ...commandsFor(subsystem, pendingId, ['diff', 'approve', 'reject']),
        ]
      : []),
  ])
}

function showItem(voice: Voice, { id, state, summary, problem, check, sources }: PendingItem): Run[] {
  return lines([
    [styled(id, 'code'), plain(' · '), styled(voice.t(`approvals.states.${state}`), 'b')],
    [brief(voice, summary)],
    told(voice, problem),
    told(voice, sources && sourcesNote(sources)),
    ...(check?.status === 'failed'
      ? [phrase('telegramChecksFailed'), ...check.reasons].map((reason) => told(voice, reason))
      : []),
  ])
}

/** A diff is never cut: it fits in one message, or it goes as a file. */
function showDetail(voice: Voice, detail: PendingDetail): Part[] {
  const { id, subsystem, preview, request, state } = detail
  const facts = [
    ...(detail.alike
      ? [phrase('noteIsLike'), ...detail.alike.map((text) => phrase('verbatim', { text }))]
      : []),
    ...(preview?.findings ?? []).map(({ reason }) => phrase('telegramFinding', { reason })),
    ...(preview?.usage ?? []).map(({ target, ...sizes }) =>
      phrase('telegramUsage', { file: MEMORY_FILE_NAMES[target], ...sizes }),
    ),
  ]
  const head = lines([showItem(voice, detail), ...facts.map((fact) => told(voice, fact))])
  const diff = visible(preview?.files.length ? preview.files.map(unifiedDiff).join('\n') : request)
  const next = lines(commandsFor(subsystem, id, state === 'ready' ? ['approve', 'reject'] : ['reject']))

  const whole = paragraphs([head, [styled(diff, 'pre', 'diff')], next])
  if (whole.length === 1) return whole
  const file = {
    fileName: `${subsystem}-${id.replace(/[^\w-]/g, '_')}.diff`,
    content: `${diff}\n`,
    plain: voice.tell(phrase('telegramFileRefused')),
  }
  return [...paragraphs([head, told(voice, phrase('telegramDiffAsFile')), next]), file]
}

function showCommands(voice: Voice, commands: Completion[]): Run[] {
  return lines(
    [STOP, ...commands].map(({ name, argument, about }) => [
      name.includes(' ') ? styled(`${name} ${argument}`.trim(), 'code') : plain(`${name} ${argument}`.trim()),
      plain(` – ${voice.tell(about)}`),
    ]),
  )
}

export function showOutput(voice: Voice, output: CommandOutput): Part[] {
  const { commands, items = [], detail, printed, files } = output
  if (detail) return showDetail(voice, detail)
  const [first] = items
  return paragraphs([
    commands ? showCommands(voice, commands) : [],
    printed ? [styled(printed, 'pre')] : [],
    files ? [styled(visible(files.map(unifiedDiff).join('\n')), 'pre', 'diff')] : [],
    lines(output.lines.map((line) => told(voice, line))),
    ...output.problems.map((problem) => told(voice, problem)),
    ...items.map((item) => showItem(voice, item)),
    first
      ? lines(commandsFor(first.subsystem, items.length > 1 ? 'ID' : first.id, ['diff', 'approve', 'reject']))
      : [],
  ])
}
