import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { assertProfileExists, ownPath, type Profile } from '#core/config'
import { checkSize, decodeOrFail, writeAtomically } from '#core/platform'
import { SUBSYSTEMS, type Actor, type CheckMark, type Subsystem } from '#shared/changes'
import { compareText, isRecord, LIMITS, oneLine, textOf, truncate } from '#shared/lib'
import { Failure, failure, messageOf, phrase, problemOf, type Phrase, type Problem } from '#shared/problems'
import { subsystemOf, type QueueStep } from './change.ts'
import { checkMarkOf, ownPayloadOf, ownStepsOf, suitsHermes } from './own-payload.ts'
import { payloadOf, stepOf } from './payload.ts'
import { readQueueFolder, type QueueFile } from './queue-files.ts'
import { summarize } from './summary.ts'

export interface PendingRecord {
  id: string
  subsystem: Subsystem
  path: string
  bytes: Uint8Array
  /** The file could not be read, so `bytes` is not its content. */
  unread: boolean
  actor: Actor
  createdAt: number
  summary: Phrase
  /** Empty where the record makes no sense; `problem` then says why. */
  change: QueueStep[]
  problem?: Problem
  check?: CheckMark
}

const hermesFolder = (profile: Profile, subsystem: Subsystem) => join(profile.dir, 'pending', subsystem)
const ownFolder = (profile: Profile) => ownPath(profile, 'pending')

/** Oldest first. */
export async function readQueue(
  profile: Profile,
  subsystem?: Subsystem,
  ids?: string[],
): Promise<PendingRecord[]> {
  const { offload } = profile.host
  const records: PendingRecord[] = []
  for (const name of subsystem ? [subsystem] : SUBSYSTEMS) {
    for (const file of await offload(readQueueFolder, hermesFolder(profile, name), ids)) {
      records.push(parseRecord(file, name, (payload) => [stepOf(name, payload)]))
    }
  }
  for (const file of await offload(readQueueFolder, ownFolder(profile), ids)) {
    const record = parseRecord(file, 'memory', (payload) => ownStepsOf(profile, payload))
    if (!subsystem || record.subsystem === subsystem) records.push(record)
  }
  return records.toSorted((a, b) => a.createdAt - b.createdAt || compareText(a.id, b.id))
}

function parseRecord(
  file: QueueFile,
  subsystem: Subsystem,
  stepsOf: (payload: unknown) => QueueStep[],
): PendingRecord {
  const { id, path, content } = file
  const bytes = content instanceof Uint8Array ? content : new Uint8Array()
  const summary = phrase('changeUnreadable', { file: `${id}.json` })
  const record: PendingRecord = {
    id,
    subsystem,
    path,
    bytes,
    unread: bytes !== content,
    actor: 'agent',
    createdAt: 0,
    summary,
    change: [],
  }
  try {
    if (!(content instanceof Uint8Array)) throw new Failure(content)
    const json = parseObject(decodeOrFail(bytes, path).text, path)
    if (json.origin === 'background_review' || json.origin === 'curator') record.actor = json.origin
    if (typeof json.created_at === 'number')
      record.createdAt = new Date(json.created_at * 1000).getTime() ? json.created_at * 1000 : 0
    if (textOf(json.summary)) record.summary = phrase('verbatim', { text: textOf(json.summary) })
    if (json.id !== id) throw failure('recordId', { path })
    if (!isRecord(json.payload)) throw failure('fieldMissing', { field: 'payload' })
    // The summary on show is made from the payload: the record's own could say anything.
    const change = stepsOf(json.payload)
    return {
      ...record,
      change,
      subsystem: subsystemOf(change),
      summary: summarize(change),
      check: checkMarkOf(json.talaria_check),
    }
  } catch (error) {
    return { ...record, problem: problemOf(error) }
  }
}

function parseObject(text: string, path: string): Record<string, unknown> {
  try {
    const json: unknown = JSON.parse(text)
    if (isRecord(json)) return json
    throw new Error('It holds no object')
  } catch (error) {
    throw failure('recordSyntax', { path, cause: messageOf(error) })
  }
}

/** Returns the record's id. The same write asked for twice waits once. */
export async function enqueue(
  profile: Profile,
  change: QueueStep[],
  actor: Actor,
  check?: CheckMark,
): Promise<string> {
  await assertProfileExists(profile)
  const subsystem = subsystemOf(change)
  const keyOf = (steps: QueueStep[]) =>
    JSON.stringify(
      ownPayloadOf(profile, ownStepsOf(profile, ownPayloadOf(profile, steps))),
      (key, value: unknown) => (key === 'stamp' ? undefined : value),
    )
  const wanted = keyOf(change)
  const twin = (await readQueue(profile, subsystem)).find(
    (record) => !record.problem && record.check?.status === check?.status && keyOf(record.change) === wanted,
  )
  if (twin) return twin.id

  // Hermes would apply several steps only in part, and a failed draft with its "approve all".
  const [only, ...others] = change
  const forHermes = only && others.length === 0 && suitsHermes(only) && check?.status !== 'failed'
  const payload = forHermes ? payloadOf(only) : ownPayloadOf(profile, change)
  const id = randomUUID().slice(0, 8)
  const record = {
    id,
    subsystem,
    action: payload.action,
    summary: truncate(oneLine(summarize(change).message), 200),
    origin: actor === 'background_review' || actor === 'curator' ? actor : 'foreground',
    created_at: profile.host.now() / 1000,
    payload,
    talaria_check: check,
  }
  const folder = forHermes ? hermesFolder(profile, subsystem) : ownFolder(profile)
  const [path, text] = [join(folder, `${id}.json`), JSON.stringify(record, null, 2)]
  checkSize(path, Buffer.byteLength(text), LIMITS.pendingRecordBytes)
  await writeAtomically(path, text, { mode: 0o600 })
  return id
}
