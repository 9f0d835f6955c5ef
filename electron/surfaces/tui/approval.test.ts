import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { lastSent, openChat } from '#testing/terminal-fixture.ts'
import { KEYS } from '#testing/terminal.ts'

const APPROVAL = { config: 'memory:\n  write_approval: true\n' }
const run = (command) => ({ name: 'terminal', input: { command } })
const replace = { action: 'replace', target: 'memory', old_text: 'npm', content: 'Uses pnpm' }

test('a memory write is asked about with its diff and gauges; unanswered, it stays queued', async () => {
  const home = await chatHome({ 'memories/MEMORY.md': 'Uses npm\nand Node 20' }, APPROVAL)
  const long = Array.from({ length: 40 }, (_, line) => `Fact ${line}.`).join('\n')
  const calls = [{ name: 'memory', input: replace }, remember('Unwanted'), remember(long)]
  home.model.reply({ calls }, { text: 'Noted.' })
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows(/- Uses npm\n  - and Node 20\n  \+ Uses pnpm\n  MEMORY.md \S+ 20\/2,200 → \S+ 9\/2,200/)
  expect(home.read('memories/MEMORY.md')).toBe('Uses npm\nand Node 20')
  await chat.answer('y')
  await chat.shows('+ Unwanted')
  await chat.answer('n')
  await chat.shows('scroll up to read all of it')
  expect(chat.text()).toContain(long.replace(/^/gm, '  + '))
  await chat.shows('Enter confirms')
  chat.send('yes, and another thing')
  await chat.shows(/It stays queued[^]*OK[^]*1 memory write waiting/)
  expect(lastSent(home.model)).toBe('yes, and another thing')
  expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
  expect(home.list('pending/memory')).toHaveLength(1)
})

test('an approval applies the diff that was shown, or nothing', async () => {
  const home = await chatHome({ 'memories/MEMORY.md': 'Other' }, APPROVAL)
  home.write(pendingRecord('ab12cd34', 'memory', replace))
  const chat = await openChat(home, [], { rows: 60 })
  chat.send('/memory diff ab12cd34')
  await chat.shows('old_text: npm')
  home.write({ 'memories/MEMORY.md': 'Uses npm' })
  chat.send('/memory approve ab12cd34')
  await chat.shows(/Nothing\s+was\s+applied/)
  expect(home.read('memories/MEMORY.md')).toBe('Uses npm')

  home.model.reply({ calls: [remember('Shown')] })
  chat.send('Go')
  await chat.shows('Apply this write')
  const id = /Waiting write (\w+) .*\n.*\n  \+ Shown/.exec(chat.screen())?.[1]
  home.write(pendingRecord(id, 'memory', remember('Swapped').input))
  await chat.answer('y')
  await chat.shows(/Nothing\s+was\s+applied[^]*\+ Swapped[^]*Apply this write/)
  expect(home.read('memories/MEMORY.md')).toBe('Uses npm')
})

test('a command may run once, for the session, always, or not at all', async () => {
  const home = await chatHome()
  const commands = ['touch a', 'touch a', 'touch b', 'touch b', 'touch c', 'touch d > e', 'git reset --hard']
  const outside = { name: 'write_file', input: { path: '../outside.txt', content: 'Hello\n' } }
  home.model.reply({ calls: [...commands.map(run), outside] }, { text: 'Finished.' })
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows(/inside a fence|no fence/)
  await chat.shows(
    /neither read-only[^]*p: allows touch \*[^]*y Once   s This session   a Always   p Always, any/,
  )
  for (const letter of ['y', 'n', 's', 'a']) await chat.answer(letter)
  await chat.shows(/touch d > e[^]*This session   f Work freely[^]*Enter confirms/)
  chat.type(KEYS.escape)
  await chat.shows(/Dangerous: Losing Git work[^]*y Once   r Deny and say why   n Deny/)
  await chat.answer('r')
  await chat.shows('Why not?')
  chat.send('I need those edits')
  await chat.shows(/gave this reason: I need those edits/)
  await chat.shows(/1 \+ Hello[^]*Change this file\?[^]*Enter confirms/)
  chat.type(KEYS.ctrlC)
  await chat.shows('Stopped.')
  expect(home.list('../user')).toEqual(['a', 'b', 'c'])
  expect(home.has('../outside.txt')).toBe(false)
  expect(home.read('config.yaml').match(/touch \w/g)).toEqual(['touch c'])
  expect(chat.text()).toContain('⊘ Asked to run “touch a” (not allowed)\n  Not done: the user said no.\n')
})

test('what is being typed never answers a question, and is not lost', async () => {
  const home = await chatHome()
  const asked = Promise.withResolvers()
  home.model.reply({ text: 'Wait.', hold: asked.promise, calls: [run('touch made')] })
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows('Wait.')
  const typing = setInterval(() => chat.send('y'), 20)
  asked.resolve(undefined)
  await chat.shows('Run this command?')
  await sleep(1000)
  clearInterval(typing)

  await chat.shows('Enter confirms')
  chat.type(KEYS.enter)
  await chat.shows('Enter confirms')
  chat.paste('y\n')
  chat.type(KEYS.enter + 'say ')
  await chat.shows('Tab chooses')
  chat.type(`a${KEYS.down}`)
  await chat.shows(/Tab chooses[^]*› say a/)
  expect(home.has('../user/made')).toBe(false)
  chat.type(KEYS.tab + KEYS.enter)
  await vi.waitFor(() => expect(chat.text()).toContain('Ran “touch made”'), 20_000)
  await chat.shows('› say a')
})
