import { outcomeKey, sourcesNote, type Receipt } from '#shared/changes'
import {
  detailsOf,
  stepSentence,
  toolSentence,
  type BackgroundReview,
  type ToolCall,
  type ToolMessage,
  type UserMessage,
} from '#shared/chat'
import { EXTERNAL_PROVIDER_NAMES, type Recalled } from '#shared/external-memory'
import { lastLines, oneLine, truncate } from '#shared/lib'
import { costWords } from '#shared/models'
import type { Problem } from '#shared/problems'
import type { SubTask } from '#shared/tools'
import { explain, withProfile } from '../lib/advice.ts'
import { brief } from '../lib/output.ts'
import { editDiff } from './diff.ts'
import { clip, hang, paragraph, safe, safeLine, stack, t, type Block } from './text.ts'
import { accent, bad, bold, caution, good, muted, plain, type Style } from './theme.ts'

const OUTPUT_LINES = 5
const MAX_SENTENCE = 300

export const noteRow = (text: string) => paragraph(text, muted)
export const warningRow = (problem: Problem) => paragraph(explain(problem), plain, caution('! '))

export const problemRow = ({ message, fix }: Problem) =>
  stack(paragraph(message, bad, bad('✗ ')), fix && paragraph(withProfile(fix)))

export const userRow = ({ text, attachments = [] }: Pick<UserMessage, 'text' | 'attachments'>) =>
  stack(paragraph(text, bold, accent('› ')), ...attachments.map(({ name }) => noteRow(`Attached: ${name}`)))

export const recalledRow = ({ provider, notes }: Recalled) =>
  stack(
    paragraph(
      t('recall.recalled', { count: notes.length, name: EXTERNAL_PROVIDER_NAMES[provider] }),
      muted,
      muted('• '),
    ),
    ...notes.map((note) => paragraph(note, muted, '    ')),
  )

export function outputTail(output: string): Block {
  const lines = lastLines(output, Infinity).split('\n')
  const hidden = lines.length - OUTPUT_LINES
  const shown = hidden > 1 ? [`⋮ ${hidden} earlier lines`, ...lines.slice(hidden)] : lines
  return (width) => shown.map((line) => muted(clip(`  ${safe(truncate(line, 2 * width))}`, width)))
}

const TODO_MARKS = { pending: '○', in_progress: '◐', completed: '✓', cancelled: '⊘' }

export function taskRow({ goal, status, steps, usage, problem }: SubTask): Block {
  const last = steps.at(-1)
  const facts = [
    t(`work.task.${status}`),
    t('work.steps', { count: steps.length }),
    t('work.tokens', { tokens: usage.input + usage.output }),
    ...costWords(usage, t).slice(0, 1),
  ]
  const remark = problem?.message ?? (status === 'running' && last ? stepSentence(t, last) : [])
  return (width) =>
    [oneLine(goal), `  ${[facts, remark].flat().join(' · ')}`].map((line) =>
      muted(clip(`  ${safeLine(line)}`, width)),
    )
}

/** Where there are receipts, they tell why a write failed. */
export function toolRow(call: ToolCall, result: ToolMessage, receipts: Receipt[]): Block {
  const {
    refused: isRefused,
    error: cause = '',
    printed,
    exitCode,
    notice,
    todos = [],
    tasks = [],
    links = [],
  } = detailsOf(result)
  const mark = isRefused ? muted('⊘ ') : result.isError ? bad('✗ ') : muted('• ')
  // After its first sentence, a refusal tells the model what to do instead.
  const reason = isRefused ? cause.replace(/(?<=\.) [A-Z].*/s, '') : cause
  const error = result.isError && receipts.length === 0 && reason
  return stack(
    paragraph(truncate(oneLine(toolSentence(t, call, result)), MAX_SENTENCE), plain, mark),
    printed?.kind === 'output' && printed.text.trim() && outputTail(printed.text.trim()),
    error
      ? noteRow(truncate(error, MAX_SENTENCE))
      : typeof exitCode === 'number' && exitCode !== 0 && noteRow(t('tools.exitCode', { code: exitCode })),
    notice && noteRow(notice.message),
    ...todos.map(({ status, content }) =>
      paragraph(content, status === 'in_progress' ? plain : muted, `  ${TODO_MARKS[status]} `),
    ),
    ...tasks.map(taskRow),
    ...links.slice(0, OUTPUT_LINES).map(({ url }) => noteRow(url)),
    result.edit && editDiff(result.edit),
    ...receipts.map(receiptRow),
  )
}

const RECEIPT_LOOKS: Record<Receipt['status'], [mark: string, style: Style]> = {
  saved: ['✓', good],
  unchanged: ['✓', muted],
  waiting: ['…', caution],
  refused: ['✗', bad],
  rejected: ['⊘', muted],
  undone: ['↶', muted],
  gone: ['?', muted],
}

function receiptRow(receipt: Receipt): Block {
  const { status, summary, subsystem, pendingId, problem, sources } = receipt
  const [mark, style] = RECEIPT_LOOKS[status]
  const outcome = t(outcomeKey(receipt))
  return stack(
    hang(`  ${style(mark)} `, `${style(outcome)} ${muted('·')} ${safeLine(brief(summary))}`),
    problem && paragraph(problem.message, muted, '    '),
    sources && paragraph(sourcesNote(sources).message, caution, '    '),
    status === 'waiting' && paragraph(`/${subsystem} diff ${pendingId}`, muted, '    '),
  )
}

export function backgroundReviewRow(
  { reason, status, usage, problem }: BackgroundReview,
  receipts: Receipt[],
): Block {
  const outcome = status === 'done' ? receipts.length === 0 && 'nothing' : status
  return stack(
    paragraph(
      t(`review.reasons.${reason}`) + (outcome ? ` · ${t(`review.${outcome}`)}` : ''),
      muted,
      muted('• '),
    ),
    usage.input > 0 && noteRow(t('chat.turnTokens', { ...usage })),
    status === 'failed' && problem && noteRow(explain(problem)),
    ...receipts.map(receiptRow),
  )
}
