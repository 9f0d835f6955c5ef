// `npm run test:long` raises KILLS, and SEED picks other points.
// @module-tag long
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { listRejections } from '#core/changes/decide.ts'
import { openChanges } from '#core/changes/record/journal.ts'
import { sha256 } from '#core/platform/hash.ts'
import { listMessages } from '#core/sessions/store.ts'
import { editUsage } from '#core/skills/usage/usage-file.ts'
import {
  copyOf,
  damagedDatabases,
  everythingIn,
  filesOf,
  historyOf,
  temporariesIn,
  workedHome,
  WRITES,
} from '#testing/faults/writes.ts'
import { projectDir } from '#testing/scratch.ts'

const KILLS = Number(process.env.KILLS ?? 20)
const SEED = process.env.SEED ?? '20261225'
const RECOVERY = ['memory', 'history']
const NODE_OPTIONS = `--import=${pathToFileURL(join(projectDir, 'testing/faults/kill-at-step.ts')).href}`

const shuffled = (steps, salt) =>
  steps
    .map((name, index) => ({ name, at: index + 1, rank: sha256(`${SEED} ${salt} ${index}`) }))
    .toSorted((a, b) => a.rank.localeCompare(b.rank))

/** Runs a command to its end on a copy, to learn its steps and its result. */
async function rehearse(original, args) {
  const home = copyOf(original)
  const STEPS_FILE = join(home.base, 'steps.json')
  expect(await home.cli(args, { env: { NODE_OPTIONS, STEPS_FILE } })).toMatchObject({ code: 0 })
  return { home, steps: JSON.parse(readFileSync(STEPS_FILE, 'utf8')) }
}

async function kill(home, args, at) {
  const result = await home.cli(args, { env: { NODE_OPTIONS, KILL_AT: String(at) } })
  expect(result.code, 'the exit code of a killed process').toBeNull()
  return result
}

async function stateOf(home) {
  const history = await historyOf(home)
  const skillFolders = everythingIn(home).filter((name) => /^skills\/(\.archive\/)?[^.]+$/.test(name))
  return { history, files: filesOf(home), skillFolders }
}

function expectWholeFiles(home, ...states) {
  const now = filesOf(home)
  for (const name of Object.keys(Object.assign({}, now, ...states.map(({ files }) => files))))
    expect(
      states.map(({ files }) => files[name]),
      name,
    ).toContain(now[name])
}

/** What the model was sent or the user was shown is stored, and the session goes on. */
async function expectTurnKept(home, { model, sessionId }, stdout, heard) {
  const stored = await listMessages(home.profile, sessionId)
  expect(stored.length).toBeGreaterThanOrEqual(Math.max(2, (heard?.body.messages.length ?? 0) - 1))
  if (stdout.includes('"tool_result"')) expect(stored.map(({ role }) => role)).toContain('tool')

  const files = filesOf(home)
  expect(await home.cli(['chat', '--continue', '-Q', '-q', 'And?'])).toMatchObject({ stdout: 'Done.\n' })
  const { messages } = model.requests.at(-1).body
  expect(messages.flatMap(({ tool_call_id: id }) => id ?? [])).toEqual(
    messages.flatMap(({ tool_calls: calls = [] }) => calls.map(({ id }) => id)),
  )
  expect(filesOf(home)).toEqual(files)
}

async function strike(start, old, write, step) {
  let home = copyOf(start)
  const asked = start.model.requests.length
  const { stdout } = await kill(home, write.args, step.at)
  const heard = start.model.requests.slice(asked).at(-1)
  expectWholeFiles(home, old, write.next)

  // On a copy, so that the next process is the first to meet a half-done transaction.
  const isOpen = (await openChanges(copyOf(home).profile)).length > 0
  const isInside = isOpen || temporariesIn(home).length > 0
  if (isOpen) {
    const [{ at }] = shuffled((await rehearse(home, RECOVERY)).steps, `${write.name} ${step.at}`)
    // In a copy the skills' folders are new, which takes steps of its own, so the kill must be in a copy too.
    home = copyOf(home)
    await kill(home, RECOVERY, at)
    expectWholeFiles(home, old, write.next)
  }

  const recovered = await stateOf(home)
  const hasLanded = !isDeepStrictEqual(recovered.files, old.files)
  expect(recovered).toEqual(hasLanded ? write.next : old)
  expect(damagedDatabases(home)).toEqual([])
  const isTurn = write.args[0] === 'chat'
  const wasAcknowledged = isTurn ? stdout.includes('"tool_result"') : stdout !== ''
  expect(wasAcknowledged && !hasLanded, 'acknowledged, then lost').toBe(false)
  if (isTurn) await expectTurnKept(home, start, stdout, heard)

  // The user cannot tell whether it worked, and tries again. To a model, that would be a new request.
  if (!hasLanded || !isTurn) await home.cli(write.args)
  expect(await stateOf(home)).toEqual(write.next)
  expect(await listRejections(home.profile)).toHaveLength(write.name === 'rejection' ? 1 : 0)
  await editUsage(home.profile, (recordOf) => void recordOf('another'))
  expect(temporariesIn(home)).toEqual([])
  return { moment: isInside ? 'inside' : hasLanded ? 'after' : 'before', inRecovery: Number(isOpen) }
}

test(
  `${KILLS} kills tear no file, lose nothing acknowledged and apply nothing twice`,
  async () => {
    const start = await workedHome()
    const old = await stateOf(start)
    const points = []
    for (const { name, args, entries } of WRITES) {
      const { home, steps } = await rehearse(start, args)
      const write = { name, args, next: await stateOf(home) }
      expect(write.next.files, name).not.toEqual(old.files)
      expect(write.next.history, name).toHaveLength(old.history.length + entries)
      points.push(...shuffled(steps, name).map((step, round) => ({ write, step, round })))
    }

    const failures = []
    const tally = { before: 0, inside: 0, after: 0, inRecovery: 0 }
    for (const { write, step } of points.toSorted((a, b) => a.round - b.round).slice(0, KILLS)) {
      try {
        const { moment, inRecovery } = await strike(start, old, write, step)
        tally[moment]++
        tally.inRecovery += inRecovery
      } catch (error) {
        error.message = `${write.name}, killed at step ${step.at} (${step.name}): ${error.message}`
        console.error(error.message)
        failures.push(error)
      }
    }
    console.info(`Of ${points.length} steps, kills fell:`, tally)
    if (failures.length > 0) throw new AggregateError(failures)
    expect(Object.values(tally)).not.toContain(0)
  },
  60_000 + KILLS * 10_000,
)

test('an archive that another process finishes is booked, and leaves no empty folder', async () => {
  const home = await workedHome()
  await kill(home, ['curator', 'archive', 'notes'], 'rmdir references')
  await historyOf(home)
  expect([home.has('skills/notes'), JSON.parse(home.read('skills/.usage.json')).notes.state]).toEqual([
    false,
    'archived',
  ])
})

test('a rejection that was cut short cannot bring back a record that was then approved', async () => {
  const home = await workedHome()
  await kill(home, ['skills', 'reject', 'batch'], 'unlink batch.json')
  expect((await home.cli(['skills', 'approve', 'batch'])).code).toBe(0)
  expect(await listRejections(home.profile)).toEqual([])
})
