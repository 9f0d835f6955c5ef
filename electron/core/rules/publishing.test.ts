// What must not be published, where rules meet folders, sub-agents, second tries and waivers.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { Conversation } from '#core/conversation/conversation.ts'
import { letThroughCommand } from '#core/conversation/work-commands.ts'
import { diagnoseSkill } from '#core/features/doctor/skills.ts'
import { apiHome } from '#testing/api.ts'
import { chatHome } from '#testing/chat.ts'
import { COMMIT, NOTES, PINNED, releaseProject, run, writing } from '#testing/release-notes.ts'
import { jobsFile, storedJob } from '#testing/schedules.ts'
import { projectDir, skillText } from '#testing/scratch.ts'
import { runningBot } from '#testing/telegram.ts'

const OFF_TEMPLATE = '# Heron 2.1\n'
const [QA, PUSH, DONE] = [run('npm run qa'), run('git push'), { text: 'Done.' }]
const statuses = ({ rules }) => Object.fromEntries(rules.map(({ name, status }) => [name, status]))
const call = (name, input) => ({ calls: [{ name, input }] })

async function project(config = PINNED) {
  const home = await chatHome({}, { config })
  return { ...home, ...releaseProject(home) }
}

function attendedChat({ profile, model }) {
  const chat = new Conversation(profile, { source: 'tui', ask: async () => 'once' })
  onTestFinished(() => chat.close())
  async function send(said, replies) {
    model.reply(...replies, DONE)
    return (await chat.send(said)).ended
  }
  return {
    say: (...replies) => send({ text: 'Go' }, replies),
    letThrough: async (...replies) => send((await letThroughCommand(chat)).retrial.said, replies),
  }
}

test('a file that breaks its rule is mended before it is pushed', async () => {
  const home = await project()
  home.model.reply(writing(OFF_TEMPLATE), run(COMMIT), QA, PUSH, writing(NOTES), run(COMMIT), QA, PUSH)
  const turn = await home.say('Go')
  expect(turn.toolReplies[3].error).toMatch(/House template.*must wait/)
  expect([home.published(), statuses(turn)['House template']]).toEqual([NOTES, 'enforced'])
})

test('a file that was left broken fails a second try and stops a later push, but no other turn', async () => {
  const home = await project()
  home.model.reply(writing(OFF_TEMPLATE), run(COMMIT))
  const { id: resume, status, messages } = await home.say('Go')
  const again = await home.say('Go', { resume, replaces: messages[0].id })
  const other = await home.say('What time is it?', { resume })
  expect([status, again.status, other.status]).toEqual(['failed', 'failed', 'done'])
  home.model.reply(QA, PUSH)
  await home.say('Publish', { resume })
  expect(home.published()).toBeUndefined()
})

test.each([
  ['workdir', (dir) => run('npm run qa', { workdir: dir })],
  ['cd', (dir) => run(`cd ${dir} && npm run qa`)],
])('a pass in another project, reached by %s, does not count', async (_, elsewhere) => {
  const home = await project()
  home.write({ '../other/package.json': '{"scripts": {"qa": "true"}}' })
  home.model.reply(writing(`${NOTES}TODO`), run(COMMIT), elsewhere(home.path('../other')), PUSH)
  const { toolReplies } = await home.say('Go')
  expect([toolReplies[2].success, home.published()]).toEqual([true, undefined])
})

test('a project outside the working folder is followed too', async () => {
  const home = await project()
  home.write({ '../else/a': '' })
  const there = (command) => run(command, { workdir: home.cwd })
  home.model.reply(
    there('npm run qa'),
    writing(NOTES, join(home.cwd, 'RELEASE.md')),
    there(COMMIT),
    there('git push'),
    there('npm run qa'),
    run(`git -C ${home.cwd} push`),
  )
  const { toolReplies } = await home.say('Go', { cwd: home.path('../else') })
  expect([toolReplies[3].error, home.published()]).toEqual([expect.stringContaining('run again'), NOTES])
})

test('the rules of a skill that only a sub-agent loaded hold for the rest of the turn', async () => {
  const home = await project('approvals: {mode: "off"}\n')
  home.model.reply(
    call('delegate_task', { goal: 'Write' }),
    call('skill_view', { name: 'release-notes' }),
    writing(OFF_TEMPLATE),
    run(COMMIT),
    DONE,
    PUSH,
  )
  const turn = await home.say('Go')
  expect([home.published(), statuses(turn)]).toMatchObject([
    undefined,
    { 'House template': 'broken', 'QA before publishing': 'enforced' },
  ])
})

test('a waiver that is not used lapses with its turn', async () => {
  const home = await project()
  const chat = attendedChat(home)
  await chat.say(writing(NOTES), run(COMMIT), PUSH)
  await chat.letThrough()
  expect(statuses(await chat.say(PUSH))['QA before publishing']).toBe('enforced')
  expect(home.published()).toBeUndefined()
  expect(statuses(await chat.letThrough(PUSH))['QA before publishing']).toBe('waived')
  expect(home.published()).toBe(NOTES)
})

test('a waiver lifts only the rules that were seen to hold the call back', async () => {
  const home = await chatHome(
    {
      'skills/house/SKILL.md': skillText('house'),
      'skills/house/assets/rules.yaml':
        "- {name: Run, never_run: 'sh deploy*'}\n- {name: Keep, never_write: '*.csv'}",
      'workspace/deploy': 'echo new > orders.csv',
      'workspace/orders.csv': 'old\n',
    },
    { config: 'skills: {auto_load: [house]}\n' },
  )
  const [chat, deploy] = [attendedChat(home), run('sh deploy')]
  await chat.say(deploy)
  expect(statuses(await chat.letThrough(deploy))).toEqual({ Run: 'waived', Keep: 'enforced' })
  expect(home.read('workspace/orders.csv')).toBe('old\n')
  expect(statuses(await chat.letThrough(deploy))).toEqual({ Run: 'waived', Keep: 'waived' })
  expect(home.read('workspace/orders.csv')).toBe('new\n')
})

test.each([
  ['version: 1.0.0', 'version: 1.0.0\nplatforms: [plan9]', true],
  ['Put no emoji', 'Never put an emoji', false],
])('the agent’s change of %j to %j waits: %s', async (old_string, new_string, waits) => {
  const home = await project()
  await home.call('skill_manage', { action: 'patch', name: 'release-notes', old_string, new_string })
  expect(home.read('skills/release-notes/SKILL.md').includes(new_string)).toBe(!waits)
  expect(home.has('pending/skills')).toBe(waits)
})

test('rules.yml is named as a fault, also when asked why the skill did not load', async () => {
  const home = await chatHome(
    { 'skills/house/SKILL.md': skillText('house'), 'skills/house/assets/rules.yml': '[]' },
    { config: 'skills: {auto_load: [house]}\n' },
  )
  expect((await home.say('Go')).problem.code).toBe('rulesMisnamed')
  const checks = await diagnoseSkill(home.profile, await loadSettings(home.profile), { name: 'house' })
  expect(checks.find(({ id }) => id === 'rules').finding.message).toContain('rules.yml')
})

const withSkill = (home) =>
  cpSync(join(projectDir, 'examples/release-notes'), home.path('skills/release-notes'), { recursive: true })

test('the API lists the rules', async () => {
  const home = await apiHome({ config: PINNED })
  withSkill(home)
  home.model.reply({ text: '# 🎉' }, DONE)
  expect((await home.create('Go')).talaria.rules).toMatchObject([
    { name: 'No emoji in headings', status: 'enforced' },
  ])
})

test('Telegram gets the corrected answer alone, and then the receipt', async () => {
  const bot = await runningBot({ config: PINNED })
  withSkill(bot)
  bot.model.reply({ text: '# 🎉' }, DONE)
  expect(await bot.telegram.ask('Go')).toBe('Done.')
  expect((await bot.telegram.next()).text).toBe('Enforced · No emoji in headings')
})

test('a job’s output says that its push was refused', async () => {
  const home = await project()
  home.write(jobsFile(storedJob('job')))
  home.model.reply(PUSH, { text: 'Published.' })
  await home.cli(['cron', 'run', 'job'])
  expect((await home.cli(['cron', 'output', 'job'])).stdout).toMatch(
    /rule enforced: QA before publishing[^]*Published/,
  )
})
