// Folds each run of finished tool steps into one line.
import { changesOf, type ToolCall, type ToolMessage } from '#shared/chat'
import { linesOf } from '#shared/lib'
import type { Item, Step } from './items.ts'

const FEWEST_FOLDED = 3
const KINDS = {
  terminal: 'ran',
  read_file: 'read',
  search_files: 'searched',
  web_search: 'searched',
  web_extract: 'read',
  write_file: 'edited',
  patch: 'edited',
} as const

const isFolded = (name: string): name is keyof typeof KINDS => Object.hasOwn(KINDS, name)

/** A refusal or a warning stays in view. */
const isRoutine = (call: ToolCall, result?: ToolMessage) =>
  result !== undefined && isFolded(call.name) && !result.details?.refused && !result.details?.notice

export function withStepsFolded(items: Item[]): Item[] {
  const folded: Item[] = []
  let run: (Item & { kind: 'reply' })[] = []
  function close() {
    const steps = run.flatMap(({ reply, results }) =>
      results.flatMap((result) =>
        reply.calls.filter(({ id }) => id === result.callId).map((call) => ({ call, result })),
      ),
    )
    const [first] = run
    if (!first || steps.length < FEWEST_FOLDED) folded.push(...run)
    else {
      // What the model said before the run stays in view.
      if (first.reply.text) folded.push({ ...first, reply: { ...first.reply, calls: [] }, results: [] })
      const replies = first.reply.text
        ? run.with(0, { ...first, reply: { ...first.reply, text: '', reasoning: undefined } })
        : run
      folded.push({ kind: 'steps', key: `steps ${first.key}`, steps, replies })
    }
    run = []
  }
  for (const item of items) {
    const joins =
      item.kind === 'reply' &&
      !item.reply.fallback &&
      item.reply.calls.length > 0 &&
      item.reply.calls.every((call) =>
        isRoutine(
          call,
          item.results.find(({ callId }) => callId === call.id),
        ),
      )
    if (!joins || item.reply.text) close()
    if (joins) run.push(item)
    else folded.push(item)
  }
  close()
  return folded
}

const counted = new WeakMap<ToolMessage, { added: number; removed: number }>()

/** A line that has only moved is not counted. */
function linesChangedBy(result: ToolMessage) {
  let lines = counted.get(result)
  if (lines) return lines
  const balance = new Map<string, number>()
  for (const { before, after } of changesOf(result))
    for (const [text, sign] of [
      [before, -1],
      [after, 1],
    ] as const)
      for (const line of linesOf(text ?? '')) balance.set(line, (balance.get(line) ?? 0) + sign)
  lines = { added: 0, removed: 0 }
  for (const count of balance.values()) lines[count > 0 ? 'added' : 'removed'] += Math.abs(count)
  counted.set(result, lines)
  return lines
}

export function tallyOf(steps: Step[]) {
  const done = steps.filter(({ result }) => !result.isError)
  const count = (kind: string, among = done) =>
    among.filter(({ call }) => isFolded(call.name) && KINDS[call.name] === kind).length
  const lines = steps.map(({ result }) => linesChangedBy(result))
  return {
    edited: new Set(steps.flatMap(({ result }) => changesOf(result).map(({ path }) => path))).size,
    ran: count('ran', steps),
    read: count('read'),
    searched: count('searched'),
    failed: steps.length - done.length,
    added: lines.reduce((sum, { added }) => sum + added, 0),
    removed: lines.reduce((sum, { removed }) => sum + removed, 0),
  }
}
