import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { reject } from '#core/changes/decide.ts'
import { listHistory, undo } from '#core/changes/history.ts'
import { listPending } from '#core/changes/inbox.ts'
import { enqueue } from '#core/changes/queue.ts'
import { watchApprovals } from '#core/changes/watch/approvals.ts'
import { soulFile } from '#core/config'
import { keepRun } from '#core/features/checks/results.ts'
import { convertMemory, listConversions } from '#core/features/memory-editor/editor.ts'
import { listRemoved } from '#core/features/memory-editor/removed.ts'
import { nextToSend, settle, takeBatch, waitingIn } from '#core/features/telegram/store.ts'
import { sha256 } from '#core/platform/hash.ts'
import { sqlite } from '#core/platform/sqlite.ts'
import { holdSession } from '#core/sessions/lease.ts'
import { partsOf, withParts } from '#core/sessions/message-parts.ts'
import { openReview } from '#core/sessions/reviews.ts'
import { appendMessage, getSession, listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { sectionText } from '#shared/chat'
import { problem } from '#shared/problems'
import { filesHolding } from '#testing/byte-search.ts'
import {
  add,
  asAgent,
  asUser,
  codeOf,
  GATED,
  joined,
  limitOf,
  MEMORY,
  patch,
  remove,
  replace,
  skillStep,
  USER,
  writeFile,
} from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { hermesState } from '#testing/hermes-state.ts'
import { remember } from '#testing/model-server.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { eraseForGood, findText } from './erase.ts'

const SECRET = 'Zanzibar"é7'
const TEXT = `The door code is ${SECRET}`
const holders = (home, text = SECRET) => filesHolding(home.base, text)
const kinds = (list) => [...new Set(list.map(({ what }) => what.code))]
const soulEdit = ({ profile }) => ({
  ...soulFile(profile),
  before: null,
  after: { bytes: Buffer.from(TEXT) },
})
const database = (home, name) => new (sqlite().DatabaseSync)(home.path('talaria', name))

test('every wording leaves memory and its record; other history stays and undoes', async () => {
  const home = scratchHome({
    [MEMORY]: 'A',
    [USER]: joined(SECRET, `Safe: ${SECRET.toUpperCase()}, upstairs`),
  })
  await asAgent(home, add(TEXT))
  await asUser(home, add('B'))
  await asUser(home, replace(TEXT, `${SECRET} opens the door`))
  await asUser(home, remove('opens'))
  await asAgent(home, add(`${TEXT} ${'x'.repeat(2300)}`))
  home.write({ 'config.yaml': GATED })
  await asAgent(home, add(`Waits: ${SECRET}`))
  await asAgent(home, add('Waits too'))
  await reject(home.profile, 'memory', [(await asAgent(home, add(`Rejected: ${SECRET}`))).pendingId])

  const before = holders(home)
  const report = await findText(home.profile, SECRET)
  expect(kinds(report.erasable)).toEqual(['inMemory', 'inPending', 'inHistory', 'inRejected'])
  expect(report.erasable.at(-1).texts).toEqual([
    expect.stringContaining('xxx'),
    expect.stringContaining('Rejected'),
  ])
  expect([report.remaining, holders(home)]).toEqual([[], before])

  await eraseForGood(home.profile, SECRET)
  expect(holders(home, 'Zanzibar')).toEqual([])
  expect(await findText(home.profile, SECRET)).toMatchObject({ erasable: [], remaining: [] })
  expect(home.read(USER)).toBe('Safe: [erased], upstairs')
  expect(await listPending(home.profile, 'memory')).toHaveLength(1)
  expect((await listRemoved(home.profile)).map(({ text }) => text)).toEqual([
    '[erased] opens the door',
    'The door code is [erased]',
  ])
  const history = await listHistory(home.profile, 'memory')
  expect(history).toHaveLength(4)
  await undo(home.profile, history.find(({ summary }) => summary.params.text === 'B').id)
  expect(home.read(MEMORY)).toBe('A')
})

test('a kept session is redacted throughout, and goes on', async () => {
  const home = await chatHome(
    { [MEMORY]: joined(TEXT, 'Other'), [USER]: 'Likes tea' },
    { protocol: 'anthropic' },
  )
  home.model.reply({
    reasoning: `So it is ${SECRET}`,
    text: `Noted: ${SECRET}`,
    calls: [remember(`Also ${SECRET}`)],
  })
  const attachments = [{ kind: 'text', name: 'keys.txt', text: `${'long '.repeat(2000)}${SECRET}` }]
  const { id, messages } = await home.say(`${'Well. '.repeat(12)}${SECRET}, I said`, { attachments })
  expect(messages[1].carried).toBeDefined()
  const append = (message) => appendMessage(home.profile, id, message, 1)
  const parts = [
    { kind: 'note', text: `One ${SECRET} two` },
    { kind: 'date', text: 'Today' },
  ]
  await append(withParts({ role: 'user', text: 'Edit it' }, parts))
  await append({ ...messages.at(-1), calls: [{ id: 'c', name: 'patch', input: {} }], carried: undefined })
  const edit = { path: 'a.txt', before: SECRET, after: 'none' }
  await append({
    role: 'tool',
    callId: 'c',
    name: 'patch',
    output: '{}',
    isError: false,
    durationMs: 1,
    edit,
  })
  await append({ role: 'note', kind: 'summary', upTo: 0, text: `They said ${SECRET}` })
  await openReview(
    home.profile,
    { upTo: messages[0].id, problem: problem('unexpected', { detail: SECRET }) },
    1,
  )

  await eraseForGood(home.profile, SECRET)
  expect(holders(home, 'Zanzi')).toEqual([])
  const { prefix, title } = await getSession(home.profile, id)
  expect(title).toMatch(/Well\. \[erase/)
  expect(prefix.sha256).toBe(sha256(JSON.stringify([prefix.system, prefix.tools])))
  const section = (kind) =>
    sectionText(
      prefix,
      prefix.sections.find((part) => part.kind === kind),
    )
  expect(section('memory')).toMatch(/^═[^]*is \[erased\]\n§\nOther$/)
  expect(section('user')).toMatch(/^═[^]*Likes tea$/)
  const kept = await listMessages(home.profile, id)
  expect(partsOf(kept.at(-4)).map(({ text }) => text)).toEqual(['One [erased] two', 'Today'])
  expect([kept[1].carried, kept.at(-2).edit]).toEqual([undefined, undefined])

  expect((await home.say('And now?', { resume: id })).status).toBe('done')
  expect(JSON.stringify(home.model.requests.at(-1))).not.toContain('Zanzi')
})

test('a command that is running does not bring an erased write back', async () => {
  const home = scratchHome({ 'config.yaml': GATED })
  await asAgent(home, add(TEXT))
  const watch = await watchApprovals(home.profile)
  await eraseForGood(home.profile, SECRET)
  expect([await watch.putBack(), holders(home)]).toEqual([[], []])
})

test('the sessions that hold it go when asked, and a busy one stops the whole erase', async () => {
  const home = await chatHome()
  const clean = await home.say('Hello')
  home.model.reply({ calls: [remember(TEXT)] })
  await home.say('Go')
  await home.say('It is in this prefix')
  const ids = (await findText(home.profile, TEXT)).sessions.map(({ id }) => id)
  expect(ids).toHaveLength(2)

  const lease = await holdSession(home.profile, ids[0], 'tui')
  expect(await codeOf(eraseForGood(home.profile, TEXT))).toBe('sessionBusy')
  expect(home.read(MEMORY)).toBe(TEXT)
  expect((await findText(home.profile, TEXT)).sessions).toHaveLength(2)
  await lease.release()

  await eraseForGood(home.profile, TEXT, ids)
  expect(holders(home)).toEqual([])
  expect((await listSessions(home.profile)).map(({ id }) => id)).toEqual([clean.id])
})

test('what is not Talaria’s to change is listed, and nothing else remains', async () => {
  const theirs = {
    'SOUL.md': TEXT,
    '.env': `KEY=${SECRET}`,
    'cron/jobs.json': JSON.stringify({ jobs: [{ prompt: TEXT }] }),
    'cron/output/a/hermes.md': TEXT,
    'skills/live/SKILL.md': skillText('live', TEXT),
    'profiles/work/config.yaml': '',
    'profiles/work/memories/MEMORY.md': TEXT,
    'workspace/wide.txt': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    '../user/.config/Talaria/window.json': JSON.stringify(TEXT),
  }
  const home = scratchHome({
    ...theirs,
    ...pendingRecord('python', 'skills', { action: 'create', name: 'new', content: skillText('new', TEXT) }),
    'skills/past/SKILL.md': skillText('past', TEXT),
    'cron/output/a/ours.md': `**Session:** s1\n\n${TEXT}`,
    'talaria/put-back/config.yaml': TEXT,
    'talaria/put-back/other.yaml': 'Other',
    '../user/.cache/talaria/logs/talaria.log.1': `Failed: ${TEXT}`,
    '../user/.cache/talaria/skills/a-headers.json': JSON.stringify([TEXT]),
  })
  const hermes = hermesState(home.dir)
  hermes.add('h', [TEXT])
  hermes.db.close()
  await asUser(home, skillStep(patch('past', SECRET, 'secret')))
  await asUser(home, skillStep(patch('live', 'The door', 'That door'), writeFile('live', 'references/a.md')))
  await keepRun(home.profile, { skill: 'past', provider: 'p', model: 'm', hash: 'h', answer: TEXT }, 'past')
  await enqueue(home.profile, [{ kind: 'files', edits: [soulEdit(home)] }], 'agent')
  const untouched = () => [...Object.keys(theirs), 'state.db'].map((name) => readFileSync(home.path(name)))
  const before = untouched()

  const { remaining } = await findText(home.profile, SECRET)
  await eraseForGood(home.profile, SECRET)
  expect(untouched()).toEqual(before)
  const placed = (list) =>
    list.map(({ what, path }) => `${what.code} ${relative(home.base, path)}`).toSorted()
  expect(placed(remaining)).toEqual([
    'inCopies home/talaria/history.db',
    'inCopies user/.cache/talaria/skills',
    'inHermes home/cron/output/a/hermes.md',
    'inHermes home/state.db',
    'inJobs home/cron/jobs.json',
    'inOtherFile home/workspace/wide.txt',
    'inProfile home/profiles/work/memories/MEMORY.md',
    'inSettings home/.env',
    'inSkill home/skills/live/SKILL.md',
    'inSoul home/SOUL.md',
    'inWindow user/.config/Talaria/window.json',
  ])
  const left = await findText(home.profile, SECRET)
  expect(left.erasable).toEqual([])
  expect(left.remaining.map(({ path }) => relative(home.base, path)).toSorted()).toEqual(holders(home))
  expect([home.list('talaria/pending'), home.list('talaria/put-back')]).toEqual([[], ['other.yaml']])
  expect(await listHistory(home.profile, 'skills')).toHaveLength(2)

  home.write({ 'skills/live/SKILL.md': skillText('live'), 'SOUL.md': 'Be brief.' })
  await eraseForGood(home.profile, SECRET)
  expect(holders(home).filter((path) => path.includes('/talaria/'))).toEqual([])
})

test('a new table, and the free pages that another program left, need no code', async () => {
  const home = await chatHome()
  await home.say('Hello')
  {
    using db = database(home, 'sessions.db')
    db.exec(
      'PRAGMA secure_delete = OFF; CREATE TABLE later (body TEXT, bytes BLOB); CREATE TABLE gone (body TEXT)',
    )
    db.prepare('INSERT INTO later VALUES (?, ?)').run(JSON.stringify([{ text: TEXT }]), Buffer.from(TEXT))
    db.prepare('INSERT INTO gone VALUES (?)').run(TEXT.repeat(999))
    db.exec('DROP TABLE gone')
  }
  await eraseForGood(home.profile, SECRET)
  expect(holders(home)).toEqual([])
  using db = database(home, 'sessions.db')
  expect(db.prepare('SELECT body FROM later').get().body).toBe('[{"text":"The door code is [erased]"}]')
})

test('a word of the app’s own breaks no record, and is said to remain', async () => {
  const home = await chatHome()
  const { id } = await home.say('My assistant helps assistants')
  expect(await findText(home.profile, 'assistant')).toMatchObject({ longerWords: ['assistants'] })
  await eraseForGood(home.profile, 'assistant')
  expect(await listMessages(home.profile, id)).toMatchObject([
    { text: 'My [erased] helps [erased]s' },
    { role: 'assistant' },
  ])
  expect(kinds((await findText(home.profile, 'assistant')).remaining)).toEqual(['inNames'])
})

test('the record of a converted file lets go of it too, and its backup is listed', async () => {
  const home = scratchHome({ [MEMORY]: Buffer.from(joined(TEXT, 'Thé vert'), 'latin1') })
  await convertMemory(home.profile, 'memory', (await listConversions(home.profile, 'memory'))[0])
  await eraseForGood(home.profile, TEXT)
  expect(await listRemoved(home.profile)).toEqual([])
  const { remaining } = await findText(home.profile, TEXT)
  expect(remaining.map(({ path }) => relative(home.base, path))).toEqual(holders(home))
  expect(holders(home)).toEqual([expect.stringContaining('MEMORY.md.bak')])
  expect(home.read(MEMORY)).toBe('Thé vert')
})

test('a full file and a damaged database do not stop it; an unreadable file and a letter do', async () => {
  const home = scratchHome({
    [MEMORY]: 'PIN 4711',
    ...limitOf(8),
    'talaria/checks.db': 'Not SQLite: 4711'.repeat(9),
  })
  await eraseForGood(home.profile, '4711')
  expect(home.read(MEMORY)).toBe('PIN …')
  expect((await findText(home.profile, '4711')).remaining).toMatchObject([
    { path: home.path('talaria/checks.db') },
  ])

  expect(await codeOf(eraseForGood(home.profile, ' P '))).toBe('eraseTooShort')
  home.write({ [USER]: Buffer.from(joined('PIN', 'Thé'), 'latin1') })
  expect(await codeOf(eraseForGood(home.profile, 'PIN'))).toBe('legacyEncoding')
  expect(home.read(MEMORY)).toBe('PIN …')
})

test('a Telegram reply that holds it is never sent, and a waiting message is redacted', async () => {
  const home = scratchHome()
  const chat = { bot: '1', id: 2 }
  const parts = [
    { plain: `Saved: ${TEXT}`, html: `<b>Saved</b>: ${TEXT}` },
    { plain: 'Refused', fileName: 'a.diff', content: `+${TEXT}` },
    { plain: 'Other', html: 'Other' },
  ]
  await settle(
    home.profile,
    chat,
    [],
    parts.map((part) => ({ chat, language: 'en', part })),
  )
  await takeBatch(home.profile, '1', [5], [{ update: 5, chat, kind: 'message', text: TEXT }])
  await eraseForGood(home.profile, SECRET)
  expect(holders(home)).toEqual([])
  expect((await nextToSend(home.profile, chat))?.outgoing.part.plain).toBe('Other')
  expect(await waitingIn(home.profile, chat)).toMatchObject([{ text: 'The door code is [erased]' }])
})

test('the command lists without --yes, erases with it, and is not the agent’s', async () => {
  const home = scratchHome({ [MEMORY]: TEXT, 'SOUL.md': TEXT })
  const erase = (flags, options = {}) => home.cli(['memory', 'erase', SECRET, ...flags], options)
  const [refused, listed] = await Promise.all([erase(['--yes'], { env: { TALARIA_AGENT: '1' } }), erase([])])
  expect(refused).toMatchObject({ code: 1, stdout: '' })
  expect(listed.stdout).toMatch(
    /Would be erased from:[^]*MEMORY\.md[^]*would remain in:[^]*SOUL\.md[^]*--yes/,
  )
  expect(home.read(MEMORY)).toBe(TEXT)

  const done = await erase(['--yes', '--json'])
  expect(done.json()).toMatchObject({ erased: true })
  expect(done.json().remaining[0]).toMatchObject({ kind: 'inSoul', path: home.path('SOUL.md') })
  expect(done.stdout).not.toContain('Zanzibar')
  expect(home.read(MEMORY)).toBe('The door code is [erased]')
})
