import { expect, test } from 'vitest'
import { COMMANDS, completeCommand, isCommand, parseCommand } from '#shared/chat/commands.ts'
import { codeOf, MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { runCommand } from './commands.ts'
import { Conversation } from './conversation.ts'

function queued() {
  const home = scratchHome()
  home.copyFixture('pending-home')
  const chat = new Conversation(home.profile, { source: 'tui' })
  return { ...home, run: (text) => runCommand(chat, text) }
}
const said = ({ lines }) => lines.map(({ message }) => message)
const completions = (typed) => completeCommand(typed).map(({ name }) => name)

test('every command of the table parses to itself', () => {
  expect(COMMANDS).toHaveLength(19)
  for (const command of COMMANDS)
    expect(parseCommand(` ${command.name}  x `)).toEqual({ command, argument: 'x' })
})

test.each([
  ['/memory', 'pending'],
  ['/skills apply a', 'approve'],
  ['/memory deny a', 'reject'],
  ['/memory Drop a', 'reject'],
  ['/memory constructor', undefined],
])('%s means %s', (text, verb) => {
  expect(parseCommand(text)?.command.verb).toBe(verb)
})

test('a path is a message, and completion narrows', () => {
  expect(
    ['/memory x', '/memory/notes.md', '/etc/hosts', 'see /memory'].map((text) => isCommand(text)),
  ).toEqual([true, false, false, false])
  expect(completions('/skills app')).toEqual(['/skills approve', '/skills approval'])
  expect(['', '/memory pending', '/x'].flatMap(completions)).toEqual([])
})

test.each([
  '/memory what',
  '/memory diff',
  '/skills approve',
  '/memory reject',
  '/memory pending x',
  '/skills approval maybe',
])('%s is answered with its usage, and changes nothing', async (text) => {
  const home = queued()
  const before = home.snapshot()
  expect(await codeOf(home.run(text))).toBe('commandUsage')
  expect(home.snapshot()).toEqual(before)
})

test('approval is shown and set for one subsystem', async () => {
  const { run } = queued()
  expect(said(await run('/memory approval OFF'))).toEqual(['Approval for memory is off.'])
  expect(said(await run('/skills approval'))).toEqual(['Approval for skills is on.'])
  expect(said(await run('/memory approval on'))).toEqual(['Approval for memory is on.'])
})

test('approving all applies one subsystem, and a repeat is no success', async () => {
  const { run, read, list } = queued()
  expect((await run('/memory approve all')).lines).toHaveLength(3)
  expect(read(MEMORY)).toBe('Uses pnpm\n§\nDocker needs no sudo')
  expect(list('pending/skills')).toHaveLength(4)
  expect(await run('/memory approve 27559ee3')).toMatchObject({
    lines: [],
    problems: [{ code: 'notApplied' }],
  })
  expect(said(await run('/memory'))).toEqual(['Nothing is waiting.'])
})

test('an approval after a diff applies what that showed, or nothing', async () => {
  const home = queued()
  const { run, read } = home
  await run('/memory diff 27559ee3')
  home.write({ [MEMORY]: 'Uses npm. Never publish by hand.' })
  expect((await run('/memory approve 27559ee3')).lines).toEqual([])
  expect(read(MEMORY)).toContain('Never publish')
  await run('/memory diff 27559ee3')
  await run('/memory approve 27559ee3')
  expect(read(MEMORY)).toBe('Uses pnpm')
})

test('rejecting takes an id, the stale or all', async () => {
  const home = queued()
  const { run, list } = home
  home.write({ [MEMORY]: 'Uses npm' })
  expect(said(await run('/memory reject stale'))).toEqual(['Rejected 00422b0a.'])
  expect(await codeOf(run('/memory reject 0bb491c9'))).toBe('pendingGone')
  await run('/skills reject all')
  expect([list('pending/memory').length, list('pending/skills').length]).toEqual([2, 0])
})
