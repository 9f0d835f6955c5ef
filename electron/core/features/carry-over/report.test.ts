import { expect, test } from 'vitest'
import { Conversation, runCommand } from '#core/conversation'
import { listJobs, listOutputs } from '#core/schedules'
import { chatHome } from '#testing/chat.ts'
import { jobsFile, storedJob } from '#testing/schedules.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { carryOver } from './report.ts'

test('each key that is set away from Hermes’s default is honoured or named, and no value is shown', async () => {
  const config = `_config_version: 33
agent: {max_turns: 150, gateway_timeout: 1800, service_tier: priority}
browser: {headed: true}
tts: {provider: edge}
human_delay: {mode: off}
terminal: {backend: docker}
platform_toolsets: {cli: [hermes-cli], telegram: [web]}
mcp_servers: {a: {command: x, env: {TOKEN: hidden-value}, sampling: {enabled: true}}}
hooks: {post_tool_call: [{command: x}]}
invented: 1
`
  const home = await chatHome({}, { config })
  const { sections, isHermesHome } = await carryOver(home.profile)
  expect(isHermesHome).toBe(true)
  expect(sections.flatMap(({ unsupported }) => unsupported)).toEqual([
    'agent.service_tier',
    'browser.headed',
    'terminal.backend',
    'platform_toolsets.telegram',
    'mcp_servers.a.sampling.enabled',
    'hooks.post_tool_call',
    'invented',
  ])
  expect(sections.flatMap(({ honoured }) => honoured)).toEqual(
    expect.arrayContaining(['model.default', 'agent.max_turns', 'mcp_servers.a.env.TOKEN']),
  )
  const { stdout } = await home.cli(['doctor'])
  expect(stdout).toMatch(/!! {2}browser\n +Not supported: browser.headed.\n +Fix: .*@playwright\/mcp/)
  expect(stdout).not.toContain('hidden-value')
})

test('the system prompt, coding instructions, folder, variables and time zone are as in Hermes', async () => {
  const config =
    'agent: {system_prompt: Be brief., coding_instructions: [Test first.]}\nterminal: {cwd: ~/app, env_passthrough: [DEPLOY_TOKEN]}\ntimezone: Asia/Seoul\n'
  const files = { '../user/app/package.json': '{}', '.env': 'DEPLOY_TOKEN=abc\n' }
  const home = await chatHome(files, { config, host: { now: fakeClock('2030-01-01T20:00:00Z').now } })
  expect((await home.call('terminal', { command: 'ls; echo $DEPLOY_TOKEN' }, { yolo: true })).output).toBe(
    'package.json\nabc',
  )
  const [{ system, raw }] = home.model.requests
  expect(system).toContain('Be brief.\n\nTest first.')
  expect(raw).toContain('Wednesday, 2030-01-02')
  expect((await home.say('Hi', { cwd: home.userHome })).session.prefix.system).not.toContain('Test first.')
})

test('a personality is told to the open session, and is in the next prefix', async () => {
  const home = await chatHome(
    {},
    {
      config: 'agent: {system_prompt: Be brief., personalities: {owl: {system_prompt: Hoot., tone: wise}}}\n',
    },
  )
  await using chat = new Conversation(home.profile, { source: 'tui' })
  await (
    await chat.send({ text: 'Hi' })
  ).ended
  await expect(runCommand(chat, '/personality nobody')).rejects.toThrow(/pirate.*owl/)
  await runCommand(chat, '/personality Owl')
  await (
    await chat.send({ text: 'Again' })
  ).ended
  const [first, second] = home.model.requests
  expect(second.system).toBe(first.system)
  expect(second.raw).toContain('Hoot.\\nTone: wise')
  expect((await home.say('New')).session.prefix.system).toMatch(/^(?![^]*Be brief)[^]*Hoot/)
})

test('quick commands run without the model, or stand for another message', async () => {
  const config = `quick_commands:
  hi: {type: exec, command: echo hello}
  h: {type: alias, target: hi}
  n: {type: alias, target: /notes for}
  loop: {type: alias, target: /loop}
  bad: {command: x}
`
  const home = await chatHome({}, { config })
  await using chat = new Conversation(home.profile, { source: 'tui' })
  expect((await runCommand(chat, '/h; touch x')).printed).toBeUndefined()
  expect((await runCommand(chat, '/h ignored')).printed).toBe('hello')
  expect((await runCommand(chat, '/n v2')).retrial.said.text).toBe('/notes for v2')
  expect((await runCommand(chat, '/loop')).retrial.said.text).toBe('/loop')
  await expect(runCommand(chat, '/bad')).rejects.toThrow(/incomplete/)
  expect(home.model.requests).toEqual([])
})

test('a plugin’s name for a skill resolves, and model and user are told of the tools that it lacks', async () => {
  const home = await chatHome({
    'skills/qa/SKILL.md': skillText('qa', 'Open it with browser_navigate, then web_extract.'),
  })
  expect(await home.call('skill_view', { name: 'superpowers:qa' })).toMatchObject({
    name: 'qa',
    note: expect.stringContaining('do not have: browser_navigate.'),
  })
  const { warnings, session } = await home.say('Go', { skills: ['qa'] })
  expect(warnings).toMatchObject([{ code: 'skillLacksTools' }])
  expect(session.prefix.system).toContain('do not have: browser_navigate.')
  expect((await home.cli(['doctor', '-s', 'qa'])).stdout).toMatch(
    /!! .*a tool that Talaria lacks\?\n.*browser_navigate/,
  )
})

test('a job whose expression was edited by hand does not run on an excluded day', async () => {
  const job = storedJob('a', {
    schedule: { kind: 'cron', expr: '0 9 * * 1-5' },
    next_run_at: '2030-01-05T09:00:00+00:00',
  })
  const home = await chatHome(jobsFile(job), {
    config: 'timezone: UTC\n',
    host: { now: fakeClock('2030-01-05T09:00:30Z').now },
  })
  expect((await listJobs(home.profile)).jobs).toMatchObject([
    { nextRunAt: Date.parse('2030-01-07T09:00:00Z'), isMistimed: true },
  ])
})

test.each([
  JSON.stringify({ jobs: [storedJob('a', { prompt: 'one two', cost: 7 })] })
    .replace('one two', 'one\ntwo')
    .replace('"cost":7', '"cost":NaN'),
  JSON.stringify({ jobs: { a: storedJob(undefined, { prompt: 'one\ntwo' }) } }),
])('a jobs.json that Hermes reads is read', async (text) => {
  const home = await chatHome({ 'cron/jobs.json': text })
  expect((await listJobs(home.profile)).jobs).toMatchObject([{ id: 'a', prompt: 'one\ntwo' }])
})

test('results keep their true times and order across a change of zone', async () => {
  const home = await chatHome(jobsFile(storedJob('a')))
  const began = Date.now() - 1000
  for (const zone of ['Asia/Seoul', 'America/Los_Angeles']) {
    home.configure(`timezone: ${zone}\n`)
    home.model.reply({ text: zone })
    await home.cli(['cron', 'run', 'a'])
    await new Promise((resolve) => setTimeout(resolve, 1000))
  }
  const outputs = await listOutputs(home.profile, 'a', 'America/Los_Angeles')
  expect(outputs.map(({ at }) => at >= began && at <= Date.now())).toEqual([true, true])
  expect(home.read(`cron/output/a/${outputs[0].name}`)).toContain('Los_Angeles')
})
