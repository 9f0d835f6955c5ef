// One turn in a session that has run for a year, against one in a new session.
import { randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { writes } from '#core/sessions/schema.ts'
import { addMessage } from '#core/sessions/store.ts'
import { NO_TOKENS } from '#shared/models/usage.ts'
import { runCli } from '#testing/cli.ts'
import { startModelServer } from '#testing/model-server.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { benchHome, prose, QUIET } from './homes.ts'
import { medians, peakMb, row } from './measure.ts'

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

const onCommandLine = (home) => (id) => async () => {
  const [probe, peak] = [join(home.userHome, 'peak.cjs'), join(home.userHome, 'peak')]
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]))`,
  )
  const began = performance.now()
  const { code, stderr } = await runCli(home, ['chat', '-q', 'Go', '--resume', id], {
    env: { NODE_OPTIONS: `--require ${probe}` },
  })
  if (code !== 0) throw new Error(stderr)
  return { ms: performance.now() - began, mb: Number(readFileSync(peak, 'utf8')) / 1024 }
}

const inWindow = (home, model) => (id) => async () => {
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  await page
    .getByRole('button', { name: id.replace('session_', 'Session ') })
    .first()
    .click()
  await page.waitForTimeout(1500)
  const answer = `Answer ${model.requests.length}.`
  model.reply({ text: answer })
  await page.getByRole('textbox', { name: 'Message' }).fill('Go')
  const began = performance.now()
  await page.keyboard.press('Enter')
  await page.waitForFunction(
    (text) => document.body.textContent.includes(text) && !document.querySelector('.stop-button'),
    answer,
  )
  const result = { ms: performance.now() - began, mb: peakMb(app.process().pid) }
  // The next launch opens where this one ended.
  await page
    .getByRole('button', { name: /New chat/ })
    .first()
    .click()
  await app.close()
  return result
}

export async function oldSession() {
  const model = await startModelServer()
  const home = await benchHome({ config: model.config + QUIET, sessions: [0, 0] })
  await fillOld(home.profile, 'session_1', join(home.userHome, 'notes.txt'))
  const rows = []
  for (const [where, turnIn] of [
    ['of chat -q', onCommandLine(home)],
    ['in the window', inWindow(home, model)],
  ] as const) {
    const [fresh, old] = await medians([turnIn('session_0'), turnIn('session_1')], { warmUps: 2 })
    rows.push(
      row(
        `One turn ${where} in a compressed session of 5,000 messages, against a new one`,
        'ms',
        old.ms,
        fresh.ms,
        1.5,
      ),
      row('Its peak memory', 'MB', old.mb, fresh.mb, 1.5),
    )
  }
  home.remove()
  await model.close()
  return rows
}
