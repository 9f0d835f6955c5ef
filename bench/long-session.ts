// Opening a session and streaming into it, at 5,000 messages against 50.
import { _electron } from '@playwright/test'
import { startModelServer } from '#testing/model-server.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { drivenReply } from '../e2e/support/chat.ts'
import { benchHome } from './homes.ts'
import { cpuMs, medians, row, TRIES } from './measure.ts'

const CHUNKS = 100

/** Runs in the page: from the click until the session's last message is drawn. */
function timeOpening(title) {
  const began = performance.now()
  const shown = () =>
    document.querySelector('h1')?.textContent === title &&
    document.querySelector('[data-kind=tail]')?.checkVisibility({ visibilityProperty: true })
  Array.from(document.querySelectorAll('.session-row button'))
    .find(({ textContent }) => textContent.includes(title))
    .click()
  return new Promise((resolve) => {
    const look = () => requestAnimationFrame(() => (shown() ? resolve(performance.now() - began) : look()))
    look()
  })
}

export async function longSession() {
  const model = await startModelServer()
  // Each try opens a session that the window has not read yet.
  const sessions = Array.from({ length: 2 * (TRIES + 1) }, (_, at) => (at % 2 ? 50 : 5000))
  const config = `${model.config}  context_length: 9000000\ncompression: {enabled: false}\nmemory: {nudge_interval: 0}\n`
  const home = await benchHome({ config, sessions })
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  let next = sessions.length

  async function visit() {
    const title = `Session ${--next} of ${sessions[next]}`
    await page.getByRole('button', { name: title }).first().scrollIntoViewIfNeeded()
    await page.waitForTimeout(500)
    const opening = await page.evaluate(timeOpening, title)

    const reply = drivenReply()
    model.reply(reply)
    await page.getByRole('textbox', { name: 'Message' }).fill('Go')
    await page.keyboard.press('Enter')
    await reply.write('Begun')
    await page.getByText('Begun').waitFor()
    await page.waitForTimeout(1000)
    const before = cpuMs(app.process().pid)
    for (let chunk = 0; chunk < CHUNKS; chunk++) {
      await reply.write(` w${chunk}`)
      await page.waitForFunction(
        (word) => document.querySelector('[data-kind=tail]').textContent.endsWith(word),
        `w${chunk}`,
      )
    }
    const chunk = (cpuMs(app.process().pid) - before) / CHUNKS
    reply.end()
    await page.getByRole('button', { name: 'Send', exact: true }).waitFor()
    return { opening, chunk }
  }

  const [short, long] = await medians([visit, visit])
  await app.close()
  await model.close()
  home.remove()
  return [
    row('Opening a session of 5,000 messages, against 50', 'ms', long.opening, short.opening, 1.5),
    row('CPU of a streamed chunk there, against 50', 'ms', long.chunk, short.chunk, 1.5),
  ]
}
