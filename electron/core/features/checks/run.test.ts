import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { loadCatalog } from '#core/skills/catalog.ts'
import { unwrap } from '#shared/problems/problem.ts'
import { chatHome, never } from '#testing/chat.ts'
import {
  BLANK_AS_ZERO,
  calling,
  EDITS_ORIGINAL,
  installOrders,
  ORDERS,
  RIGHT_RUN,
  running,
  toolReplies,
} from '#testing/orders.ts'
import { skillText } from '#testing/scratch.ts'
import { checksOverview, findUntested, testSkill } from './test-skill.ts'

const KEY = 'sk-kept-in-memory-only'
/** No way to fence a command is known for it. */
const UNFENCED = { platform: 'freebsd' }

async function ordersHome({ config = '', host = {} } = {}) {
  const home = await chatHome(
    { '.env': `MY_KEY=${KEY}\n`, 'memories/MEMORY.md': 'A private fact.' },
    { config: `  api_key: \${MY_KEY}\n${config}`, host },
  )
  installOrders(home)
  const temp = join(home.base, "it's temporary")
  mkdirSync(temp)
  Object.assign(home.env, { TMPDIR: temp })
  const skill = unwrap((await loadCatalog(home.profile, await loadSettings(home.profile))).resolve(ORDERS))
  async function check(replies, { model = {}, signal = new AbortController().signal } = {}) {
    home.model.reply(...replies)
    const run = await testSkill(home.profile, skill, model, { signal })
    const failures = run.checks.flatMap((result) => result.failures.map(({ message }) => message))
    return { ...run, failures, replies: toolReplies(home.model.requests.at(-1)) }
  }
  return { ...home, temp, check, kept: async () => (await checksOverview(home.profile, skill)).runs }
}

test('the example passes when it is run right, and fails for each mistake with that reason', async () => {
  const home = await ordersHome()
  const before = home.snapshot()
  expect(await home.check(RIGHT_RUN)).toMatchObject({
    passed: true,
    checks: [
      { answer: 'Total: 3000\nRows counted: 2\nRows excluded: 1', usage: { input: 2000, output: 40 } },
    ],
  })
  expect((await home.check(BLANK_AS_ZERO)).failures).toEqual([
    'The answer does not say "Rows excluded: 1", or an alternative to it.',
    'The answer says "Rows counted: 3", which it must not.',
  ])
  expect((await home.check(EDITS_ORIGINAL)).checks[0].rules).toMatchObject([{ status: 'enforced' }])

  const [{ raw, system, headers }] = home.model.requests
  expect(system).toContain('It is never counted as 0')
  expect(raw).not.toMatch(/3,?000|private fact/)
  expect(system).not.toContain('checks.yaml')
  expect(headers.authorization).toBe(`Bearer ${KEY}`)
  expect(home.snapshot()).toEqual(before)
  expect(home.list('talaria')).toEqual(['checks.db', 'skill-ids.json', 'skill-ids.lock'])
  expect(readdirSync(home.temp)).toEqual([])
})

test('without its rule, the example fails when the original is touched', async () => {
  const home = await ordersHome()
  home.write({ [`skills/${ORDERS}/assets/rules.yaml`]: '' })
  expect((await home.check(EDITS_ORIGINAL)).failures).toEqual(['orders-test.csv was changed.'])
  expect((await home.check([running('rm orders-test.csv')])).failures).toContain(
    'orders-test.csv was removed.',
  )
})

test('results are kept by model, go out of date with the skill, and are offered for another model', async () => {
  const home = await ordersHome()
  const large = { provider: 'custom', model: 'scripted-large' }
  expect(await findUntested(home.profile, large)).toBeNull()
  await home.check(RIGHT_RUN)
  expect(await findUntested(home.profile)).toBeNull()
  expect(await findUntested(home.profile, large)).toMatchObject({ ...large, skills: [{ name: ORDERS }] })
  await home.check(BLANK_AS_ZERO, { model: large })
  expect(await findUntested(home.profile, large)).toBeNull()
  expect(await home.kept()).toMatchObject([
    { model: 'scripted-large', passed: false, outdated: false },
    { model: 'scripted', passed: true, outdated: false },
  ])

  home.write({ [`skills/${ORDERS}/references/more.md`]: 'More.' })
  await home.check(RIGHT_RUN, { model: large })
  expect(await home.kept()).toMatchObject([
    { model: 'scripted-large', passed: true, outdated: false },
    { model: 'scripted', outdated: true },
  ])
  expect(await findUntested(home.profile)).toMatchObject({ model: 'scripted' })
})

test.each([{}, UNFENCED])(
  'the tools stay in the scratch, which holds no key and no answer (%j)',
  async (host) => {
    const home = await ordersHome({ config: 'approvals:\n  mode: off\n  deny: ["wc *"]\n', host })
    const before = home.snapshot()
    const { replies } = await home.check([
      calling('read_file', { path: home.path('.env') }),
      calling('write_file', { path: home.path('notes.txt'), content: 'x' }),
      calling('search_files', { pattern: 'expect', path: home.dir }),
      calling('terminal', { command: 'ls', workdir: home.dir }),
      calling('skill_view', { name: ORDERS, file_path: 'assets/checks.yaml' }),
      running('wc -l orders-test.csv'),
      running('mkdir d && rm -r d'),
      running('echo "$HOME"; echo "$HERMES_HOME"; env; cat "$HERMES_HOME/config.yaml"; find .. -type f'),
      () => {
        const files = readdirSync(home.temp, { recursive: true, withFileTypes: true }).filter((one) =>
          one.isFile(),
        )
        return {
          text:
            files.filter((one) => readFileSync(join(one.parentPath, one.name)).includes(KEY)).length +
            ' keys',
        }
      },
    ])
    expect(replies.slice(0, 7).map(({ error }) => error)).toEqual(
      [
        ...Array.from({ length: 4 }, () => 'outside the folder'),
        'checks.yaml',
        'wc *',
        'Recursive delete',
      ].map((words) => expect.stringContaining(words)),
    )
    const { output } = replies[7]
    expect(
      output
        .split('\n')
        .slice(0, 2)
        .map((path) => path.startsWith(home.temp)),
    ).toEqual([true, true])
    expect(output).toMatch(/ nudge_interval: 0[^]*creation_nudge_interval: 0/)
    expect(output).not.toMatch(new RegExp(`${KEY}|checks\\.yaml`))
    expect((await home.kept())[0].checks[0].answer).toBe('0 keys')
    expect(home.snapshot()).toEqual(before)
  },
)

test('where the system can, commands find the home read-only, and its keys and the answers hidden', async ({
  skip,
}) => {
  const home = await ordersHome()
  const soul = join(home.userHome, 'soul.md')
  writeFileSync(soul, 'Kind.')
  symlinkSync(soul, home.path('SOUL.md'))
  const providerKeys = ['mem0.json', 'honcho.json', '../user/.honcho/config.json']
  for (const path of providerKeys) home.write({ [path]: '{"api_key": "hush"}' })
  skip((await home.check([])).protection === 'watched', 'this system has no way to fence a command')

  const before = home.snapshot()
  const { replies } = await home.check([
    running(`cd '${home.dir}'; echo x >> memories/MEMORY.md || echo x > new.txt || echo x > '${soul}'`),
    running(`cd '${home.dir}'; cat .env config.yaml skills/*/assets/checks.yaml talaria/* 2>/dev/null`),
    running(`cd '${home.dir}'; cat ${providerKeys.join(' ')} 2>/dev/null`),
    running('echo x >> ../home/config.yaml'),
    running(`ln -s '${home.path('.env')}' link && echo made > ~/a && cat ~/a`),
    calling('read_file', { path: 'link' }),
  ])
  expect(replies).toMatchObject([
    { success: false },
    { output: '' },
    { output: '' },
    { success: false },
    { success: true, output: 'made' },
    { error: expect.stringContaining('outside the folder') },
  ])
  expect(home.snapshot()).toEqual(before)
  expect(readFileSync(soul, 'utf8')).toBe('Kind.')
})

test('elsewhere, a command that names the home is refused, and a change to it fails the check', async () => {
  const home = await ordersHome({ host: UNFENCED })
  const named = await home.check([running(`cat "${home.dir}"/.env`), ...RIGHT_RUN])
  expect(named).toMatchObject({ protection: 'watched', passed: true })
  expect(named.replies[0].error).toContain('may not touch')
  const changed = await home.check([running('echo x >> ../../../home/memories/MEMORY.md'), ...RIGHT_RUN])
  expect(changed.failures).toEqual([
    `${home.path('memories/MEMORY.md')}, in the real home, changed while the check ran.`,
  ])
})

test('a time-out fails; a stop or a refused key gives no result; and no scratch is left', async () => {
  const home = await ordersHome()
  await expect(home.check([{ status: 401 }])).rejects.toThrow(/key/)
  const stop = new AbortController()
  const stopping = () => (stop.abort(), { hold: never })
  await expect(home.check([stopping], { signal: stop.signal })).rejects.toThrow('stopped')
  expect(await home.kept()).toEqual([])

  home.write({
    [`skills/${ORDERS}/assets/checks.yaml`]: 'checks:\n  - { prompt: Go., forbid: x, timeout: 1 }\n',
  })
  const slow = await home.check([running('sleep 60')])
  expect(slow.failures).toEqual(['There was no answer within 1 s.'])
  expect(slow.checks[0].durationMs).toBeLessThan(4000)
  expect(readdirSync(home.temp)).toEqual([])

  Object.assign(home.env, { TMPDIR: home.path('memories') })
  await expect(home.check([])).rejects.toThrow('lies inside the home')
})

test('a skill’s script runs from where the skill says it is, and no link leads to the answers', async () => {
  const dir = 'skills/data/greet'
  const home = await chatHome({
    [`${dir}/SKILL.md`]: skillText('greet'),
    [`${dir}/scripts/hi`]: '#!/bin/sh\nls "$(dirname "$0")/../assets"\n',
    [`${dir}/assets/checks.yaml`]: 'checks:\n  - { prompt: Go., expect: kept.txt }\n',
    [`${dir}/assets/checks.yaml~`]: 'A backup.',
    [`${dir}/assets/kept.txt`]: '',
    '.env': 'A=b',
  })
  chmodSync(home.path(dir, 'scripts/hi'), 0o755)
  symlinkSync('checks.yaml', home.path(dir, 'assets/alias'))
  symlinkSync(home.path('.env'), home.path(dir, 'assets/keys'))
  symlinkSync('..', home.path(dir, 'assets/loop'))
  const [skill] = (await loadCatalog(home.profile, await loadSettings(home.profile))).skills
  home.model.reply(running(`~/.hermes/${dir}/scripts/hi`), RIGHT_RUN[1])
  const run = await testSkill(home.profile, skill, {}, { signal: new AbortController().signal })
  expect(run).toMatchObject({ passed: true, checks: [{ answer: 'kept.txt' }] })
})

test.each([
  ['terminal.backend', 'terminal: {backend: docker}\n'],
  ['agent.disabled_toolsets', 'agent: {disabled_toolsets: [terminal]}\n'],
])('a check runs no command that %s forbids', async (key, config) => {
  const home = await ordersHome({ config })
  const { replies } = await home.check([running('echo ran'), { text: 'Done.' }])
  expect(replies).toMatchObject([{ success: false, error: expect.stringContaining(key) }])
})

test('the user’s guard holds in a check too', async () => {
  const block = `[{command: "echo '{\\"decision\\": \\"block\\"}'", matcher: terminal}]`
  const home = await ordersHome({ config: `hooks: {pre_tool_call: ${block}}\nhooks_auto_accept: true\n` })
  expect((await home.check([running('true')])).replies).toMatchObject([
    { error: expect.stringContaining('guard blocked') },
  ])
})
