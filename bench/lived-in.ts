// What a year of use costs: a long reply, an old session, and many edits to one file.
import { drivenReply } from '../e2e/support/chat.ts'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { deleteSessions } from '#core/features/user-data/erase.ts'
import { writes } from '#core/sessions/schema.ts'
import { addMessage } from '#core/sessions/store.ts'
import { NO_TOKENS } from '#shared/models/usage.ts'
import { runCli } from '#testing/cli.ts'
import { startModelServer } from '#testing/model-server.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { benchHome, prose } from './homes.ts'
import { cpuMs, medians, row } from './measure.ts'

const CHUNKS = 60
const QUIET =
  '  context_length: 9000000\nmemory: {nudge_interval: 0}\nskills: {creation_nudge_interval: 0}\napprovals: {mode: "off"}\n'
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

function codeAndTables(bytes) {
  let text = ''
  for (let seed = 0; text.length < bytes; seed++) {
    const code = times(8, (at) => `const ${prose(seed + at, 1)} = call('${prose(seed + at, 3)}')`).join('\n')
    const rows = times(6, (at) => `| ${prose(seed + at, 2)} | **${prose(seed + at + 1, 3)}** |`).join('\n')
    text += `\`\`\`ts\n${code}\n\`\`\`\n\n| Name | Use |\n|---|---|\n${rows}\n\n`
  }
  return text
}

async function longReply(model) {
  const home = await benchHome({ config: model.config + QUIET })
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  const after = (bytes) => async () => {
    await page
      .getByRole('button', { name: /New chat/ })
      .first()
      .click()
    const reply = drivenReply()
    model.reply(reply)
    await page.getByRole('textbox', { name: 'Message' }).fill('Go')
    await page.keyboard.press('Enter')
    async function show(word) {
      await reply.write(` ${word}`)
      await page.waitForFunction(
        (end) => document.querySelector('.markdown-parts')?.lastChild.textContent.endsWith(end),
        word,
      )
    }
    await reply.write(codeAndTables(bytes))
    await show('Begun')
    await page.waitForTimeout(1500)
    const before = cpuMs(app.process().pid)
    for (let chunk = 0; chunk < CHUNKS; chunk++) await show(`w${chunk}`)
    const ms = (cpuMs(app.process().pid) - before) / CHUNKS
    reply.end()
    await page.getByRole('button', { name: 'Send', exact: true }).waitFor()
    return { ms }
  }
  const [short, long] = await medians([after(2000), after(200_000)])
  await app.close()
  home.remove()
  return [
    row('CPU of a chunk at 200 KB into a reply of code and tables, against 2 KB', 'ms', long.ms, short.ms, 2),
  ]
}

/** 5,000 messages, with 250 images of 600 KB and 1,000 edits to a file of 50 KB, under a summary. */
const fillOld = writes('fillOld', (db, id: string, path: string) => {
  const add = (message) => addMessage(db, id, message, 1.79e12)
  const reply = { role: 'assistant', model: 'scripted', usage: NO_TOKENS }
  const file = (version) => `${prose(0, 6500)}\n${version}\n`
  let last
  for (let turn = 0; turn < 1250; turn++) {
    const image = { kind: 'image', name: 'a.png', mediaType: 'image/png' }
    add({
      role: 'user',
      text: prose(turn, 15),
      attachments: turn % 5 ? undefined : [{ ...image, data: randomBytes(450_000).toString('base64') }],
    })
    add({ ...reply, text: '', stop: 'tools', calls: [{ id: `c${turn}`, name: 'patch', input: {} }] })
    add({
      role: 'tool',
      callId: `c${turn}`,
      name: 'patch',
      output: '{}',
      isError: false,
      durationMs: 1,
      edit: turn < 250 ? undefined : { path, before: file(turn - 1), after: file(turn) },
    })
    last = add({ ...reply, text: prose(turn, 60), stop: 'done', calls: [] })
  }
  writeFileSync(path, file(1249))
  add({ role: 'note', kind: 'summary', upTo: last.id, text: prose(1, 400) })
})

async function oldSession(model) {
  const home = await benchHome({ config: model.config + QUIET, sessions: [0, 0] })
  await fillOld(home.profile, 'session_1', join(home.userHome, 'notes.txt'))
  const [probe, peak] = [join(home.userHome, 'peak.cjs'), join(home.userHome, 'peak')]
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]))`,
  )
  const turnIn = (id) => async () => {
    const began = performance.now()
    const { code, stderr } = await runCli(home, ['chat', '-q', 'Go', '--resume', id], {
      env: { NODE_OPTIONS: `--require ${probe}` },
    })
    if (code !== 0) throw new Error(stderr)
    return { ms: performance.now() - began, mb: Number(readFileSync(peak, 'utf8')) / 1024 }
  }
  const [fresh, old] = await medians([turnIn('session_0'), turnIn('session_1')], { warmUps: 2 })
  home.remove()
  return [
    row(
      'One turn of chat -q in a compressed session of 5,000 messages, against a new one',
      'ms',
      old.ms,
      fresh.ms,
      1.5,
    ),
    row('Its peak memory', 'MB', old.mb, fresh.mb, 1.5),
  ]
}

async function manyEdits(model) {
  const home = await benchHome({ config: model.config + QUIET, sessions: [0] })
  const cwd = join(home.userHome, 'project')
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'big.txt'), times(12_500, (at) => `line${at}: ${prose(at, 9)}`).join('\n'))
  const size = () => statSync(home.path('talaria/sessions.db')).size / 1e6
  const before = size()
  model.reply({
    calls: times(30, (at) => ({
      name: 'patch',
      input: { path: 'big.txt', old_string: `line${at * 400}:`, new_string: 'edited:' },
    })),
  })
  await runCli(home, ['chat', '-q', 'Go', '--resume', 'session_0'], { cwd })
  if (readFileSync(join(cwd, 'big.txt'), 'utf8').match(/edited:/g)?.length !== 30)
    throw new Error('The edits were not made')
  const grown = size() - before
  await deleteSessions(home.profile, ['session_0'])
  const left = size() - before
  home.remove()
  return [
    row('Stored for 30 one-word edits to a 1 MB file, against the budget', 'MB', grown, 5, 1),
    row('Left of that after a delete', 'MB', left, grown, 0.05),
  ]
}

export async function livedIn() {
  const model = await startModelServer()
  const rows = [...(await longReply(model)), ...(await oldSession(model)), ...(await manyEdits(model))]
  await model.close()
  return rows
}
