import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chatHome, never } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import {
  BLANK_AS_ZERO,
  EDITS_ORIGINAL,
  installOrders,
  ORDERS,
  proposing,
  RIGHT_RUN,
} from '#testing/orders.ts'
import { projectDir, skillText } from '#testing/scratch.ts'

test('skills test says what failed, exits by it, and lists what it has kept', async () => {
  const home = await chatHome({ 'skills/plain/SKILL.md': skillText('plain') })
  installOrders(home)
  home.model.reply(...RIGHT_RUN, ...BLANK_AS_ZERO)
  const right = await home.cli(['skills', 'test', ORDERS, '--json'])
  expect(right.code).toBe(0)
  expect(right.json()).toMatchObject({
    model: 'scripted',
    passed: true,
    checks: [{ passed: true, failures: [] }],
  })
  const wrong = await home.cli(['skills', 'test', ORDERS, '-m', 'small'])
  expect(wrong.code).toBe(1)
  expect(wrong.stdout).toMatch(
    /^FAIL {2}A blank amount[^]*Rows excluded: 1[^]*> Rows excluded: 0[^]*0 of 1 passed with small/,
  )
  expect(home.model.requests.at(-1).body.model).toBe('small')

  home.write({ [`skills/${ORDERS}/assets/checks.yaml`]: 'checks:\n  - prompt: Go.\n    expects: a\n' })
  expect((await home.cli(['skills', 'test', '--results', '--json'])).json()).toMatchObject([
    { skill: ORDERS, model: 'small', passed: false, outdated: true },
    { skill: ORDERS, model: 'scripted', passed: true, outdated: true },
  ])
  for (const [args, code, words] of [
    [[ORDERS], 1, 'checks.yaml, line 3'],
    [['plain'], 1, 'has no checks'],
    [[], 2, 'name the skill'],
  ] as const)
    expect(await home.cli(['skills', 'test', ...args])).toMatchObject({
      code,
      stderr: expect.stringContaining(words),
    })
})

test('an interrupted test keeps nothing, and leaves no scratch', async () => {
  const home = await chatHome()
  installOrders(home)
  const TMPDIR = join(home.base, 'tmp')
  mkdirSync(TMPDIR)
  const { child, finished } = startCli(home, ['skills', 'test', ORDERS], { env: { TMPDIR } })
  home.model.reply(() => (child.kill('SIGINT'), { hold: never }))
  expect((await finished).code).toBe(130)
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('talaria-check'))).toEqual([])
  expect(home.has('talaria/checks.db')).toBe(false)
})

test('skills draft queues a draft with its mark, and only its own id approves one that failed', async () => {
  const home = await chatHome()
  const { id } = await home.say('Total the orders.')
  home.model.reply(proposing(), ...EDITS_ORIGINAL)
  const drafted = await home.cli(['skills', 'draft', id, '--json'])
  expect(drafted.code).toBe(1)
  const { pendingId } = drafted.json()

  expect((await home.cli(['skills', 'pending'])).stdout).toMatch(/ready {2}.*total-orders.*\[check failed\]/)
  expect((await home.cli(['skills', 'pending', '--json'])).json()).toMatchObject([
    { check: { status: 'failed' } },
  ])
  expect((await home.cli(['skills', 'diff', pendingId])).stdout).toMatch(
    /check failed[^]*orders-test.csv was changed/,
  )
  await home.cli(['skills', 'approve', 'all'])
  expect(home.has('skills/total-orders')).toBe(false)
  await home.cli(['skills', 'approve', pendingId])
  expect(home.has('skills/total-orders/SKILL.md')).toBe(true)
})

test('a repository’s skill is tested only once it is trusted', async () => {
  const home = await chatHome()
  const cwd = join(home.userHome, 'repository')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  installOrders({ path: (...names) => join(cwd, '.hermes', ...names) })
  const run = () => home.cli(['skills', 'test', ORDERS], { cwd })
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('not trusted') })
  await home.cli(['skills', 'trust'], { cwd })
  home.model.reply(...RIGHT_RUN)
  expect((await run()).code).toBe(0)
})

test('the example passes its check as installed, and again after the archive', async () => {
  const home = await chatHome()
  expect((await home.cli(['skills', 'install', `examples/${ORDERS}`, '-y'], { cwd: projectDir })).code).toBe(
    0,
  )
  home.model.reply(...RIGHT_RUN)
  expect((await home.cli(['skills', 'test', ORDERS])).stdout).toContain('1 of 1 passed')

  const { stdout } = await home.cli(['curator', 'archive', ORDERS])
  await home.cli(
    stdout
      .trim()
      .replace(/.*talaria /, '')
      .split(' '),
  )
  expect((await home.cli(['skills', 'test', '--results', '--json'])).json()).toMatchObject([
    { passed: true, outdated: false },
  ])
})

test.each(['test', 'draft'])('the agent may not run skills %s', async (verb) => {
  const home = await chatHome()
  const { code, stderr } = await home.cli(['skills', verb, 'any'], { env: { TALARIA_AGENT: '1' } })
  expect([code, stderr]).toEqual([1, expect.stringContaining('The agent may not')])
})
