// Has the built product write a small home, to be kept as testing/fixtures/NAME. See docs/development.md.
// It works in /srv/ada, on a tmpfs of its own, so that no path or name of this machine gets in.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { _electron } from '@playwright/test'
import { writeAsAgent } from '#core/changes/gate.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { loadSettings } from '#core/config/settings.ts'
import { Conversation } from '#core/conversation/conversation.ts'
import { createHost } from '#core/create-host.ts'
import { signIn } from '#core/models/sign-in/sign-in.ts'
import { launchOptions } from '../../e2e/support/app.ts'
import { add, patch, skillStep } from '../changes.ts'
import { runCli } from '../cli.ts'
import { startGateway } from '../gateway.ts'
import { remember, startModelServer } from '../model-server.ts'
import { CERTIFICATE, startNetwork } from '../network.ts'
import { startMem0 } from '../recall-servers.ts'
import { fixturesDir, skillText } from '../scratch.ts'
import { startSignInServer } from '../sign-in-server.ts'
import { startTelegramServer } from '../telegram-server.ts'

async function say(where, options, said) {
  await using chat = new Conversation(where, { source: 'cli', ...options })
  return (await chat.send(said)).session.id
}

const [name, inside] = process.argv.slice(2)
assert(name && !existsSync(join(fixturesDir, name)), 'Name a new fixture. A released one is never rewritten.')
if (!inside) {
  const script = 'mount -t tmpfs tmpfs /srv && hostname example && exec xvfb-run -a "$@" inside'
  const command = ['-rmu', 'sh', '-c', script, 'sh', ...process.argv]
  process.exit(spawnSync('unshare', command, { stdio: 'inherit' }).status ?? 1)
}

const userHome = '/srv/ada'
const dir = join(userHome, '.hermes')
const home = { userHome, env: { PATH: process.env.PATH, HOME: userHome, HERMES_HOME: dir, TZ: 'UTC' } }
const profile = profileAt(createHost(home), 'default')
const [model, mem0, telegram] = await Promise.all([startModelServer(), startMem0(), startTelegramServer()])

function write(files) {
  for (const [file, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true })
    writeFileSync(join(dir, file), text)
  }
}
async function talaria(...args) {
  const result = await runCli(home, args)
  assert.equal(result.code, 0, `${args.join(' ')}: ${result.stdout}${result.stderr}`)
  return result
}
async function ask(text, calls, ...flags) {
  model.reply({ calls }, { text: 'Done.' })
  await talaria('chat', '-q', text, ...flags)
}
const manage = (...operations) => ({ name: 'skill_manage', input: { operations } })

write({
  'config.yaml': `# Ada's settings\n${model.config}${telegram.config}${mem0.agreed('exit_wait_ms: 200')}`,
  ...mem0.files,
  'skills/writing/notes/SKILL.md': skillText('notes'),
  'skills/writing/notes/assets/checks.yaml': 'checks:\n  - prompt: Say OK.\n    expect: OK\n',
  'skills/writing/notes/assets/rules.yaml': '- name: No shouting\n  answer_never: "!!"\n',
  'skills/ops/retired/SKILL.md': skillText('retired'),
  '../downloads/pdf/SKILL.md': skillText('pdf'),
})

// Memory, with a history and an undo.
for (const fact of ['Uses pnpm', 'A mistake', '배포는 목요일']) await talaria('memory', 'add', fact)
await talaria('memory', 'undo', '2')
await talaria('memory', 'add', '--target', 'user', 'Préfère les réponses courtes')

// Notes, one of them for a folder.
await talaria('memory', 'add', '--target', 'notes', 'A release needs two reviewers')
await talaria('memory', 'add', '--target', 'notes', '--folder', dir, 'This folder is backed up nightly')

// Skills: pinned, checked, installed and archived.
await talaria('skills', 'pin', 'notes')
await talaria('skills', 'test', 'notes')
await talaria('skills', 'install', join(userHome, 'downloads/pdf'))
await talaria('curator', 'archive', 'retired')

// One session, with tool calls, a fact that does not fit, an attachment, a summary and a review.
await ask('Plan the release', [
  { name: 'skill_view', input: { name: 'pdf' } },
  remember('Staging resets on Mondays'),
  remember('Too long to fit. '.repeat(140)),
])
const [{ id }] = (await talaria('session', 'list', '--json')).json()
model.reply({ text: 'A long answer. '.repeat(200) })
await say(
  profile,
  { resume: id },
  {
    text: 'Read the orders',
    attachments: [{ kind: 'text', name: 'orders.csv', text: 'id,amount\n1,1000\n' }],
  },
)
await talaria('chat', '--resume', id, '-q', 'Thanks')
model.reply({ text: 'Goal: plan the release.' })
await talaria('session', 'compress', id)
await talaria('config', 'set', 'memory.nudge_interval', '1')
model.reply({ text: 'Noted.' }, { calls: [remember('Releases are cut on Thursdays')] })
await talaria('chat', '--resume', id, '-q', 'We release on Thursdays')
await talaria('config', 'unset', 'memory.nudge_interval')

await talaria('recall', 'When is the release?')

// A schedule that has run.
const job = (await talaria('cron', 'add', '0 9 * * 1', 'Sum up', '--name', 'Digest', '--json')).json()
model.reply({ text: 'All quiet.' })
await talaria('cron', 'run', job.id)
await talaria('cron', 'pause', job.id)

// An edit that is large enough to be stored in pieces.
await ask(
  'Write it down',
  [{ name: 'write_file', input: { path: 'long.txt', content: 'A line of a long file.\n'.repeat(300) } }],
  '--yolo',
)

// A deleted skill that had been used, and an image that the model refused.
await ask('Learn, then forget', [
  manage({ action: 'create', name: 'brief', content: skillText('brief') }),
  { name: 'skill_view', input: { name: 'brief' } },
  manage({ action: 'delete', name: 'brief' }),
])
model.reply({ status: 400, text: 'This model does not support image input' }, { text: 'I cannot see it.' })
await say(
  profile,
  {},
  {
    text: 'Look at this',
    attachments: [{ kind: 'image', name: 'a.png', mediaType: 'image/png', data: 'AAAA' }],
  },
)

// An answer with an earlier version, and another program's edit to a skill.
model.reply({ text: 'The first version.' }, { text: 'The second version.' })
{
  await using chat = new Conversation(profile, { source: 'window' })
  await (
    await chat.send({ text: 'Say it twice' })
  ).ended
  await chat.send((await chat.retrial()).said)
}
write({ 'skills/pdf/references/style.md': 'Short sentences.\n' })
await talaria('skills', 'history')

// Sign-ins, and a chat on a model and an effort of its own, with signed reasoning, a cost and a fallback's reply.
const service = await startSignInServer()
const { proxy } = await startNetwork(model.url, service.url)
const env = { ...home.env, HTTPS_PROXY: proxy, SSL_CERT_FILE: CERTIFICATE }
const online = profileAt(createHost({ userHome, env }), 'default')
const { signal } = new AbortController()
for (const provider of ['openrouter', 'chatgpt'])
  await signIn(online, provider, { signal, open: (url) => void service.browse(url) })
await talaria(
  'config',
  'set',
  'fallback_providers',
  JSON.stringify([{ provider: 'custom', model: 'spare', base_url: model.url }]),
)
model.reply(
  { reasoning: 'Weigh it.', text: 'Weighed.' },
  { status: 404, text: 'No such model' },
  { text: 'Spared.' },
)
write({ '.env': 'OPENAI_API_KEY=fixture\n' })
const choice = { provider: 'openai-api', model: 'gpt-6-sol', effort: 'high' } as const
const hard = await say(online, { choice }, { text: 'Think hard' })
await say(online, { resume: hard }, { text: 'And again' })
await talaria('config', 'unset', 'fallback_providers')

// The provider goes down, so the outbox keeps this.
mem0.fail(() => ({ status: 503 }))
await talaria('memory', 'add', 'Not yet mirrored')

// A rejection, two records in Hermes's form and one in ours.
for (const subsystem of ['memory', 'skills']) await talaria(subsystem, 'approval', 'on')
await ask('Guess', [remember('A wrong guess')])
await talaria('memory', 'reject', 'all')
await ask(
  'Learn',
  [remember('Likes tea', 'user'), manage(patch('notes', 'Steps', 'New steps'))],
  '--continue',
)
await writeAsAgent(profile, [add('See the pdf skill'), skillStep(patch('pdf', 'Steps', 'More steps'))], {
  actor: 'agent',
  settings: await loadSettings(profile),
})

const app = await _electron.launch(launchOptions(home))
const page = await app.firstWindow()
await page.getByRole('navigation').waitFor()
await page.evaluate(() => globalThis.talaria.call('app.setPreferences', { theme: 'dark', notify: false }))
await page.waitForTimeout(2500)
await app.close()

// Telegram: a chat with its session, and a reply that could not be sent yet.
write({ '.env': telegram.env })
await talaria('config', 'set', 'talaria.telegram.enabled', 'on')
const gateway = startGateway(home)
await telegram.ask('Hello from the phone')
telegram.fail('sendMessage', { error_code: 429, description: 'Later', parameters: { retry_after: 600 } })
model.reply({ text: 'A reply that waited.' })
telegram.write('And another')
await gateway.waitFor('delayed')
await gateway.stop()

const target = join(fixturesDir, name)
cpSync(dir, join(target, 'home'), { recursive: true, filter: (path) => !path.endsWith('.lock') })
cpSync(join(userHome, 'talaria/window.json'), join(target, 'window.json'))
const servers = { model: model.url, mem0: mem0.url, telegram: telegram.url }
const { messages, tools } = model.requests.find(({ raw }) => raw.includes('Plan the release')).body
const sent = { system: messages[0], tools }
writeFileSync(join(target, 'facts.json'), `${JSON.stringify({ sessionId: id, servers, sent }, null, 2)}\n`)
process.exit(0)
