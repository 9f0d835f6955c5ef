// @module-tag long
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { DATABASES } from '#core/config/database.ts'
import { attempt, explain } from '#shared/problems/problem.ts'
import { MEMORY } from '#testing/changes.ts'
import { fixtureHome, READERS } from '#testing/faults/fixture.ts'
import { remember } from '#testing/model-server.ts'

const PAGE = 4096
const NEXT_STEP = {
  damaged: 'is damaged and was left as it is. Restore it from a backup, or move it aside',
  newer: 'was written by a newer Talaria. Update Talaria.',
}
const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)))
const FAULTS = [
  ['damaged', rewrite(() => 'Not a database. '.repeat(100))],
  ['damaged', rewrite((bytes) => bytes.subarray(0, PAGE + 100))],
  ['damaged', rewrite((bytes) => bytes.fill(0xab, PAGE))],
  [
    'newer',
    (path) => {
      const db = new DatabaseSync(path)
      db.exec('PRAGMA user_version = 999')
      db.close()
    },
  ],
] as const
const BOOKKEEPING = ['skills.db', 'checks.db', 'recall.db', 'telegram.db']

test.each([...DATABASES.keys()])(
  'a damaged or newer %s is named, left alone, and can be moved aside',
  async (file) => {
    const home = await fixtureHome()
    const path = home.path('talaria', file)
    await READERS[file](home.profile)
    const sound = readFileSync(path)
    for (const [kind, spoil] of FAULTS) {
      writeFileSync(path, sound)
      spoil(path)
      const spoiled = readFileSync(path)
      const result = await attempt(() => READERS[file](home.profile))
      expect(!result.ok && explain(result.problem)).toContain(`${path} ${NEXT_STEP[kind]}`)
      expect(readFileSync(path).equals(spoiled)).toBe(true)
    }
    rmSync(path)
    await expect(READERS[file](home.profile)).resolves.toBeDefined()
  },
)

test.each([FAULTS[2], FAULTS[3]])(
  'with all bookkeeping %s, chat, tools and memory go on',
  async (kind, spoil) => {
    const home = await fixtureHome()
    await home.cli(['config', 'set', 'talaria.skill_env.notes', '[TOKEN]'])
    await home.cli(['memory', 'approval', 'off'])
    for (const file of BOOKKEEPING) spoil(home.path('talaria', file))
    const bytes = () => BOOKKEEPING.map((file) => readFileSync(home.path('talaria', file), 'base64'))
    const before = bytes()

    const calls = [
      remember('From the agent'),
      { name: 'skill_view', input: { name: 'pdf' } },
      { name: 'terminal', input: { command: 'echo ran' } },
    ]
    home.model.reply({ calls })
    expect(await home.cli(['chat', '-Q', '-q', 'Go'])).toMatchObject({ code: 0, stdout: 'OK\n' })
    const replies = home.model.requests.at(-1).body.messages.slice(-calls.length)
    expect(replies.map(({ content }) => JSON.parse(content))).toMatchObject(
      calls.map(() => ({ success: true })),
    )
    expect((await home.cli(['memory', 'add', 'From the user'])).code).toBe(0)
    expect(home.read(MEMORY)).toMatch(/From the agent\n§\nFrom the user$/)

    for (const [file, ...args] of [
      ['skills.db', 'skills', 'list'],
      ['checks.db', 'skills', 'test', '--results'],
      ['recall.db', 'memory', 'status'],
    ]) {
      const { stdout, stderr } = await home.cli(args)
      expect(stdout + stderr).toContain(`${file} ${NEXT_STEP[kind]}`)
    }
    const { gateway, stateOf } = await home.openGateway()
    await expect
      .poll(() => stateOf('telegram').problem?.message, { timeout: 10_000 })
      .toContain('telegram.db')
    await gateway.close()
    expect(bytes()).toEqual(before)
  },
)

test('without its journal no write is made, but chat goes on and knows its memory', async () => {
  const home = await fixtureHome()
  FAULTS[2][1](home.path('talaria/history.db'))
  const before = home.snapshot()
  for (const args of [
    ['add', 'New'],
    ['reject', 'all'],
  ])
    expect(await home.cli(['memory', ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`history.db ${NEXT_STEP.damaged}`),
    })
  expect(home.snapshot()).toMatchObject(before)
  expect(await home.cli(['chat', '-Q', '-q', 'Hello'])).toMatchObject({ code: 0, stdout: 'OK\n' })
  expect(home.model.requests[0].system).toContain('Uses pnpm')
})

test('without its sessions chat says why, and memory goes on', async () => {
  const home = await fixtureHome()
  FAULTS[2][1](home.path('talaria/sessions.db'))
  expect(await home.cli(['chat', '-q', 'Hello'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`sessions.db ${NEXT_STEP.damaged}`),
  })
  expect((await home.cli(['memory', 'approve', 'all'])).code).toBe(0)
})
