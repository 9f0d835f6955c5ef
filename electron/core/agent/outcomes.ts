// Tells the model what became of its edits and writes, which it would otherwise believe to stand or to wait.
import { listReceipts } from '#core/changes'
import { partsOf, type HeldSession } from '#core/sessions'
import type { Receipt, ReceiptStatus } from '#shared/changes'
import type { MessagePart, ModelMessage, StoredMessage } from '#shared/chat'
import { logged } from '#shared/problems'
import { stateOf, textNow } from './file-edits.ts'

interface Outcome {
  part: MessagePart
  /** The tool's result said as much, so it is news only after another outcome was told. */
  isAsReturned: boolean
}

type Result = StoredMessage & { role: 'tool' }

const DECISIONS: Record<Exclude<ReceiptStatus, 'refused'>, string> = {
  saved: 'is now saved',
  unchanged: 'was approved, and changed nothing because it was already so',
  waiting: 'is waiting for approval again',
  rejected: 'was rejected by the user. It is not saved',
  undone: 'was undone by the user. It is no longer saved',
  gone: 'is no longer waiting. It was decided in another program, so check before relying on it',
}

function decisionOn(receipt: Receipt): Outcome[] {
  const { status, target, cause, pendingId, changeId, summary } = receipt
  const id = pendingId ?? changeId
  if (status === 'refused' || id === undefined) return []
  const what =
    status === 'saved' && pendingId
      ? `was approved, and saved as: ${summary.message}`
      : `${DECISIONS[status]}.`
  const text = `Your write to ${target} (${cause?.callId}) ${what}`
  const isAsReturned = status === (pendingId ? 'waiting' : 'saved')
  return [{ part: { kind: 'decision', name: `write:${id}`, text }, isAsReturned }]
}

async function writeOutcomes({ profile, session }: HeldSession, results: Result[]): Promise<Outcome[]> {
  const callIds = new Set(results.map(({ callId }) => callId))
  const receipts = await listReceipts(profile, session.id).catch(logged('reading receipts', []))
  return receipts.filter(({ cause }) => cause && callIds.has(cause.callId)).flatMap(decisionOn)
}

async function editOutcomes(
  { profile }: HeldSession,
  results: Result[],
  told: Set<unknown>,
): Promise<Outcome[]> {
  const edits = results.flatMap(({ edit, id, callId }) =>
    edit ? [{ ...edit, name: `edit:${id}`, callId }] : [],
  )
  const outcomes: Outcome[] = []
  for (const [path, own] of Map.groupBy(edits, (edit) => edit.path)) {
    const now = await textNow(profile, path).catch(logged('checking whether an edit was reverted'))
    if (now === undefined) continue
    // If only the agent has changed the file, an edit that is gone was taken back by the agent itself.
    const isUntouched = own.every(
      ({ after }, at) => after === (at + 1 < own.length ? own[at + 1]?.before : now),
    )
    for (const edit of own.filter(({ name }) => !isUntouched || told.has(name))) {
      const state = stateOf(edit, now)
      if (state === 'overtaken') continue
      const isAsReturned = state === 'applied'
      const text = `Your edit to ${path} (${edit.callId}) has been ${isAsReturned ? 'applied again' : 'reverted'}.`
      outcomes.push({
        part: { kind: isAsReturned ? 'reapplied' : 'reverted', name: edit.name, text },
        isAsReturned,
      })
    }
  }
  return outcomes
}

/** `sent` is what the model still has of `history`, so what a summary covers is told again. */
export async function untoldOutcomes(
  held: HeldSession,
  history: readonly StoredMessage[],
  sent: readonly ModelMessage[],
): Promise<MessagePart[]> {
  const results = history.filter((message) => message.role === 'tool')
  if (results.length === 0) return []
  const told = new Set(history.flatMap(partsOf).map(({ name }) => name))
  const latest = new Map(sent.flatMap(partsOf).map(({ name, text }) => [name, text]))
  return [...(await editOutcomes(held, results, told)), ...(await writeOutcomes(held, results))]
    .filter(
      ({ part, isAsReturned }) =>
        latest.get(part.name) !== part.text && (!isAsReturned || told.has(part.name)),
    )
    .map(({ part }) => part)
}
