// What a released version wrote, every later one must open. See "Changing a format" in docs/development.md.
import { z } from 'zod'
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { approve, listRejections, takeBack } from '#core/changes/decide.ts'
import { listHistory, undo } from '#core/changes/history.ts'
import { listPending, listReceipts } from '#core/changes/inbox.ts'
import { heldFacts } from '#core/changes/record/held.ts'
import { loadSettings } from '#core/config/settings.ts'
import { readAccounts } from '#core/config/sign-ins.ts'
import { restoreSkill } from '#core/features/curator/by-hand.ts'
import { readOrigin } from '#core/features/install/origins.ts'
import { ruleReceipts } from '#core/rules/record.ts'
import { listReviews } from '#core/sessions/reviews.ts'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { loadCatalog, namedSkill } from '#core/skills/catalog.ts'
import { readLedger } from '#core/skills/usage/ledger.ts'
import { TOOLS } from '#core/tools/registry.ts'
import { MEMORY, memoryOf, patch, USER } from '#testing/changes.ts'
import { fixtureHome } from '#testing/faults/fixture.ts'
import { rowsOf } from '#testing/faults/writes.ts'
import { CERTIFICATE, startNetwork } from '#testing/network.ts'
import { fixturesDir, skillText } from '#testing/scratch.ts'

const FORMATS = ['format-1', 'format-2', 'format-3']
const UNSENT = {
  'format-1': ['Releases are cut on Thursdays', 'Not yet mirrored'],
  'format-2': ['Not yet mirrored'],
  'format-3': ['Not yet mirrored'],
}

/** Between them, a tool's calls use every argument that these formats offered. */
const callsIn = (earlier) => ({
  memory: [
    { target: 'memory', action: 'replace', old_text: 'pnpm', content: 'Uses bun' },
    { target: 'user', operations: [{ action: 'add', content: 'Works late' }] },
    { target: 'notes', action: 'add', content: 'Backed up to tape', folder: '.' },
    { action: 'search', query: 'tape' },
  ],
  skills_list: [{ query: 'notes', category: 'writing', page: 1 }],
  skill_view: [{ name: 'pdf', file_path: 'SKILL.md' }],
  skill_manage: [
    {
      operations: [
        { action: 'create', name: 'new', category: 'ops', content: skillText('new') },
        { ...patch('pdf', 'Steps', 'Stages'), replace_all: true },
        { action: 'write_file', name: 'pdf', file_path: 'assets/a.txt', file_content: 'A' },
      ],
    },
  ],
  session_search: [
    { query: 'quiet', limit: 2, sort: 'newest', role_filter: 'assistant' },
    { session_id: earlier.sessionId, around_message_id: earlier.messageId, window: 1 },
  ],
  write_file: [{ path: 'a.txt', content: 'one\n' }],
  read_file: [{ path: 'a.txt', offset: 1, limit: 5 }],
  patch: [{ path: 'a.txt', old_string: 'one', new_string: 'two', replace_all: true }],
  search_files: [{ pattern: 'two', path: '.', file_glob: '*.txt', target: 'content' }],
  terminal: [{ command: 'cat a.txt', timeout: 30, workdir: '.', outside_fence: false }],
})

test.each(FORMATS)('%s names no machine: its only paths are under /srv/ada', (format) => {
  const entries = readdirSync(join(fixturesDir, format), { recursive: true, withFileTypes: true })
  for (const entry of entries.filter((found) => found.isFile()))
    expect(readFileSync(join(entry.parentPath, entry.name), 'latin1'), entry.name).not.toMatch(
      /\/(tmp|root|home|work|Users|var)\//,
    )
})

test.each(FORMATS)('%s: its records are read, approved and undone', async (format) => {
  const home = await fixtureHome(format)
  const { profile } = home
  expect((await memoryOf(home)).entries).toEqual([
    'Uses pnpm',
    '배포는 목요일',
    'Staging resets on Mondays',
    'Releases are cut on Thursdays',
    'Not yet mirrored',
  ])
  const history = await listHistory(profile, 'memory')
  expect(history.map(({ actor }) => actor).join()).toBe(
    `user,background_review,agent,user,user,user,user,user${format === 'format-3' ? ',user,user' : ''}`,
  )
  expect(history.filter(({ undone }) => undone)).toMatchObject([{ id: 2 }])
  expect(await heldFacts(profile)).toMatchObject([{ content: expect.stringMatching(/^Too long to fit/) }])
  expect(new Set((await listReceipts(profile)).map(({ status }) => status))).toEqual(
    new Set(['saved', 'refused', 'rejected', 'waiting']),
  )

  await takeBack(profile, ...(await listRejections(profile)).map(({ id }) => id))
  const pending = await listPending(profile)
  expect(pending.map(({ state }) => state)).toEqual(Array(4).fill('ready'))
  for (const { subsystem, id } of pending) await approve(profile, subsystem, id)
  await undo(profile, 1)
  expect(home.read(MEMORY)).toMatch(/^배포는 목요일[^]*A wrong guess\n§\nSee the pdf skill$/)
  expect(home.read(USER)).toBe('Préfère les réponses courtes\n§\nLikes tea')
  expect(home.read('skills/writing/notes/SKILL.md')).toContain('New steps')
  expect(home.read('skills/pdf/SKILL.md')).toContain('More steps')
})

test.each(FORMATS)('%s: its skills, checks and schedules are all there', async (format) => {
  const home = await fixtureHome(format)
  const { profile } = home
  const json = async (...args) => (await home.cli([...args, '--json'])).json()
  expect(await json('skills', 'list')).toMatchObject({
    skills: [
      { name: 'notes', pinned: true },
      { name: 'pdf', loads: true },
    ],
    problems: [],
  })
  const pdf = namedSkill(await loadCatalog(profile, await loadSettings(profile)), 'pdf')
  expect((await readLedger(profile)).get(pdf.identity.id).usedAt).toBeGreaterThan(0)
  expect(await readOrigin(profile, pdf)).toMatchObject({ source: { path: '/srv/ada/downloads/pdf' } })
  expect((await restoreSkill(profile, 'retired')).dir).toBe(home.path('skills/ops/retired'))
  expect(await json('skills', 'test', '--results')).toMatchObject([
    { skill: 'notes', passed: true, outdated: false },
  ])
  expect(await json('cron', 'output', 'Digest')).toMatchObject({ status: 'ok', text: 'All quiet.' })
})

// The later ones were stopped earlier in their turn: with a notice unsent, and the message unanswered.
const UNDELIVERED = {
  'format-1': [/^A reply that waited\.$/],
  'format-2': [/^Nothing was recalled for this message\./, /^OK$/],
  'format-3': [/^Nothing was recalled for this message\./, /^OK$/],
}

test.each(FORMATS)('%s: what it had still to send is sent', async (format) => {
  const home = await fixtureHome(format)
  expect((await home.cli(['memory', 'sync'])).code).toBe(0)
  expect(home.mem0.stored()).toEqual(UNSENT[format])
  await home.openGateway()
  for (const text of UNDELIVERED[format]) expect((await home.telegram.next()).text).toMatch(text)
  home.telegram.state.nextUpdate += 10
  await home.telegram.ask('Still there?')
  expect(home.model.requests[0].raw).toContain('Hello from the phone')
})

test.each(FORMATS)(
  '%s: its session goes on under the same bytes, and every tool that it offers can be called',
  async (format) => {
    const home = await fixtureHome(format)
    const { sessionId, sent } = home.facts
    const messages = await listMessages(home.profile, sessionId)
    expect(messages.flatMap(({ attachments = [] }) => attachments)).toMatchObject([{ name: 'orders.csv' }])
    expect(await listReviews(home.profile, sessionId)).toMatchObject([{ status: 'done' }])
    expect((await home.cli(['session', 'search', 'Plan the release'])).stdout).toContain(sessionId)

    const run = (await listSessions(home.profile)).find(({ source }) => source === 'cron')
    const [asked] = await listMessages(home.profile, run.id)
    const byTool = callsIn({ sessionId: run.id, messageId: asked.id })
    const calls = Object.entries(byTool).flatMap(([name, inputs]) => inputs.map((input) => ({ name, input })))
    home.model.reply({ calls })
    expect((await home.cli(['chat', '--resume', sessionId, '-q', 'Go on'])).code).toBe(0)
    const [first, second] = home.model.requests
    for (const part of [sent.system, sent.tools]) expect(first.raw).toContain(JSON.stringify(part))
    expect(first.raw).toContain('Goal: plan the release.')
    const replies = second.body.messages.slice(-calls.length).map(({ content }) => JSON.parse(content))
    expect(replies).toMatchObject(calls.map(() => ({ success: true })))

    // Some of format 3's tools need a server or a user, so for it an argument may be found in the tool's schema instead.
    const declared = (name) =>
      format === 'format-3'
        ? Object.keys(
            z.toJSONSchema(TOOLS.find((tool) => tool.name === name).input, { unrepresentable: 'any' })
              .properties,
          )
        : []
    for (const { name, parameters } of sent.tools.map((tool) => tool.function))
      expect([...(byTool[name] ?? []).flatMap(Object.keys), ...declared(name)], name).toEqual(
        expect.arrayContaining(Object.keys(parameters.properties)),
      )
  },
)

test('format-2: a deleted skill comes back with its usage, and a refused image is not sent again', async () => {
  const home = await fixtureHome('format-2')
  const { profile } = home
  const deletion = (await listHistory(profile, 'skills')).find(({ summary }) =>
    /^Delete.*brief/.test(summary.message),
  )
  await undo(profile, deletion.id)
  expect(JSON.parse(home.read('skills/.usage.json')).brief).toMatchObject({ view_count: 1 })

  const { id } = (await listSessions(profile)).find(({ title }) => title === 'Look at this')
  expect((await home.cli(['chat', '--resume', id, '-q', 'Go on'])).code).toBe(0)
  expect(home.model.requests[0].raw).toContain('an image that you could not be sent')
})

test('format-3: a chat keeps its model, effort, cost and signed reasoning, and the sign-ins are there', async () => {
  const home = await fixtureHome('format-3')
  expect(await readAccounts(home.profile)).toMatchObject({
    openrouter: { token: expect.stringMatching(/^sk-or-/) },
    chatgpt: { refreshToken: expect.any(String), clientId: expect.any(String) },
  })
  const { id } = (await listSessions(home.profile)).find(({ title }) => title === 'Think hard')
  const [, first, , second] = await listMessages(home.profile, id)
  expect(first.usage.cost).toBeGreaterThan(0)
  expect(second).toMatchObject({ model: 'spare', fallback: { code: 'fallbackAnswered' } })

  const network = await startNetwork(home.model.url)
  onTestFinished(() => network.close())
  Object.assign(home.env, { HTTPS_PROXY: network.proxy, SSL_CERT_FILE: CERTIFICATE })
  appendFileSync(home.path('.env'), '\nOPENAI_API_KEY=k\n')
  expect((await home.cli(['chat', '--resume', id, '-q', 'Go on'])).code).toBe(0)
  // This server did not sign that reasoning, so it refuses it once.
  expect(home.model.refusals.splice(0)).toHaveLength(1)
  expect(home.model.requests.at(-1).body).toMatchObject({ model: 'gpt-6-sol', reasoning: { effort: 'high' } })
})

test('format-3: an earlier version of an answer is there, and another program’s change to a skill undoes', async () => {
  const home = await fixtureHome('format-3')
  const { id } = (await listSessions(home.profile)).find(({ title }) => title === 'Say it twice')
  expect(
    JSON.stringify(rowsOf(home, 'sessions.db', `SELECT body FROM set_aside WHERE session_id = '${id}'`)),
  ).toContain('The first version.')
  const outside = (await listHistory(home.profile, 'skills')).filter(({ actor }) => actor === 'outside')
  expect(outside).toHaveLength(1)
  await undo(home.profile, outside[0].id)
  expect(home.has('skills/pdf/references/style.md')).toBe(false)
})

test('format-3: its notes, receipts of rules and large edit are there', async () => {
  const home = await fixtureHome('format-3')
  expect((await home.cli(['recall', 'reviewers', '--json'])).json().notes).toMatchObject([
    { text: 'A release needs two reviewers' },
  ])
  const { id } = (await listSessions(home.profile)).find(({ title }) => title === 'Write it down')
  expect((await listMessages(home.profile, id)).find(({ edit }) => edit).edit.after).toBe(
    'A line of a long file.\n'.repeat(300),
  )
  expect(await ruleReceipts(home.profile, id)).toMatchObject([
    { results: [{ name: 'No shouting', status: 'kept' }] },
  ])
})
