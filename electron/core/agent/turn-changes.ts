// All that one turn changed in files, and the way back. Changes that others made since are kept.
import { isUtf8 } from 'node:buffer'
import { KeyMask, keyMaskOf, type Profile } from '#core/config'
import { writablePath } from '#core/permissions'
import {
  decodeAnyText,
  READ_LIMIT,
  readUserFile,
  realOrSame,
  relativeIfInside,
  replaceUserFile,
} from '#core/platform'
import { getSession, listMessages, type HeldSession } from '#core/sessions'
import type { FileDiff } from '#shared/changes'
import { changesOf, eventNote, lastTurnOf, type StoredMessage } from '#shared/chat'
import { groupDigits, truncate } from '#shared/lib'
import type { EditState, FolderChange, TurnChanges, TurnOutcome } from '#shared/permissions'
import { attempt, phrase } from '#shared/problems'
import { carry } from './file-edits.ts'

type Bytes = Uint8Array | null
type Wanted = Exclude<EditState, 'overtaken'>

/** `turn` is the id of any of its messages. Without one, it is the latest turn that changed anything. */
function turnIn(history: StoredMessage[], turn?: number): StoredMessage[] {
  const last =
    turn === undefined
      ? history.findLastIndex((message) => changesOf(message).length > 0)
      : history.findIndex(({ id }) => id === turn)
  if (last < 0) return []
  const next = history.findIndex((message, at) => at > last && message.role === 'user' && !message.steers)
  return lastTurnOf(next < 0 ? history : history.slice(0, next))
}

/** Each file's changes in order, with those that follow on from each other joined. */
function stepsByFile(messages: StoredMessage[]): [path: string, steps: FolderChange[]][] {
  const files = new Map<string, FolderChange[]>()
  for (const change of messages.flatMap(changesOf)) {
    const steps = files.get(change.path) ?? []
    const last = steps.at(-1)
    const follows =
      last &&
      !last.isUnkept &&
      !change.isUnkept &&
      last.after === change.before &&
      last.encoding === change.encoding
    const step = follows ? { ...change, before: last.before, mode: last.mode ?? change.mode } : change
    files.set(change.path, [
      ...steps.slice(0, follows ? -1 : undefined),
      ...(step.before !== step.after || step.isUnkept ? [step] : []),
    ])
  }
  return [...files].filter(([, steps]) => steps.length > 0)
}

/** A command's change is of bytes, and a file tool's is of text in the file's own encoding. Undefined is a conflict. */
async function takeStep(
  step: FolderChange,
  wanted: Wanted,
  bytes: Bytes,
  mask: KeyMask,
): Promise<Bytes | undefined> {
  const { encoding, path } = step
  const file = bytes && !encoding ? await decodeAnyText(bytes) : undefined
  const now = bytes && (encoding ? Buffer.from(bytes).toString(encoding) : file?.text)
  if (now === undefined || (encoding === 'utf8' && bytes && !isUtf8(bytes))) return undefined
  const [from, to] = wanted === 'reverted' ? [step.after, step.before] : [step.before, step.after]
  const text = carry(from, to, now && mask.hide(now))
  if (typeof text !== 'string') return text
  return file?.encode(mask.restoreAll(text), path) ?? Buffer.from(mask.restoreAll(text), encoding)
}

async function takeSteps(
  steps: FolderChange[],
  wanted: Wanted,
  start: Bytes,
  mask: KeyMask,
): Promise<Bytes | undefined> {
  let bytes: Bytes | undefined = start
  for (const step of wanted === 'reverted' ? steps.toReversed() : steps)
    if (bytes !== undefined) bytes = await takeStep(step, wanted, bytes, mask)
  return bytes
}

/** A file's state, read from the file itself, and what it would hold in the other one. */
async function standing(profile: Profile, path: string, steps: FolderChange[], mask: KeyMask) {
  if (steps.some(({ isUnkept }) => isUnkept)) return { state: 'unkept' } as const
  const read = await attempt(async () => {
    // A link that has taken its place leads to another file.
    if ((await writablePath(profile, path)) !== path) return undefined
    const now = await readUserFile(path, READ_LIMIT)
    const back = await takeSteps(steps, 'reverted', now, mask)
    if (back !== undefined) return { state: 'applied', now, other: back } as const
    const forward = await takeSteps(steps, 'applied', now, mask)
    return forward === undefined ? undefined : ({ state: 'reverted', now, other: forward } as const)
  })
  return (read.ok && read.value) || ({ state: 'overtaken' } as const)
}

const described = (text: string | null | undefined, step?: FolderChange) =>
  step?.isUnkept
    ? ''
    : typeof text === 'string'
      ? `${groupDigits(Buffer.byteLength(text, step?.encoding))} bytes`
      : null

/** What the user changed between two of the agent's steps is on both sides, and so not in the diff. */
function diffOf(path: string, steps: FolderChange[], cwd: string): FileDiff {
  const after = steps.at(-1)?.after ?? null
  const undone = steps.reduceRight<string | null | undefined>(
    (text, step) => (text === undefined ? text : carry(step.after, step.before, text)),
    after,
  )
  const before = undone === undefined ? (steps[0]?.before ?? null) : undone
  const label = relativeIfInside(cwd, path)
  const isText = !steps.some(({ isUnkept }) => isUnkept) && !`${before}${after}`.includes('\0')
  return isText
    ? { kind: 'text', path, label, before, after }
    : {
        kind: 'opaque',
        path,
        label,
        before: described(steps[0]?.before, steps[0]),
        after: described(after, steps.at(-1)),
      }
}

export async function turnChanges(profile: Profile, sessionId: string, turn?: number): Promise<TurnChanges> {
  const messages = turnIn(await listMessages(profile, sessionId), turn)
  const [cwd, mask] = [await realOrSame((await getSession(profile, sessionId)).cwd), await keyMaskOf(profile)]
  const files: TurnChanges['files'] = []
  for (const [path, steps] of stepsByFile(messages)) {
    const diff = diffOf(path, steps, cwd)
    if (diff.kind !== 'text' || diff.before !== diff.after)
      files.push({ ...diff, state: (await standing(profile, path, steps, mask)).state })
  }
  return {
    files,
    isPartial: messages.some((message) => message.role === 'tool' && message.details?.changesUnknown),
  }
}

/** Reverts a turn's changes, or applies them again, and tells the model. A file that cannot follow stays as it is. */
export async function setTurnState(
  { profile, session, history, record }: HeldSession,
  wanted: Wanted,
  turn?: number,
): Promise<TurnOutcome> {
  const [cwd, mask] = [await realOrSame(session.cwd), await keyMaskOf(profile)]
  const outcome: TurnOutcome = { changed: [], left: [] }
  // Files that go are first, since one may be in the place of a folder that returns.
  const goes = ([, steps]: [string, FolderChange[]]) =>
    Number((wanted === 'reverted' ? steps[0]?.before : steps.at(-1)?.after) === null)
  for (const [path, steps] of stepsByFile(turnIn(history, turn)).toSorted((a, b) => goes(b) - goes(a))) {
    const file = await standing(profile, path, steps, mask)
    if (file.state === wanted) continue
    const isDone =
      'now' in file &&
      (
        await attempt(() =>
          replaceUserFile(path, file.now, file.other, steps.findLast(({ mode }) => mode)?.mode),
        )
      ).ok
    outcome[isDone ? 'changed' : 'left'].push(relativeIfInside(cwd, path))
  }
  const files = truncate(outcome.changed.join(', '), 2000)
  const about = phrase(wanted === 'reverted' ? 'turnReverted' : 'turnReapplied', { files })
  if (files) await record(eventNote(about, `The user ${wanted} the changes to ${files}.`))
  return outcome
}
