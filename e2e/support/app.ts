import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { runCli } from '#testing/cli.ts'
import { startModelServer } from '#testing/model-server.ts'
import { createScratch, projectDir } from '#testing/scratch.ts'
import { dunst, startDesktop } from './desktop.ts'

const DESKTOP_VARIABLES = ['DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS']

/** How to start the app on a scratch home. */
export function launchOptions(home, { args = [], env = {}, executable = '' } = {}) {
  const desktop = Object.fromEntries(
    DESKTOP_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  )
  return {
    executablePath: executable || (process.env.TALARIA_TEST_ELECTRON ?? ''),
    args: [
      ...(executable ? [] : [projectDir]),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${join(home.userHome, 'talaria')}`,
      ...args,
    ],
    cwd: home.userHome,
    env: { ...desktop, ...(!executable && { TALARIA_NODE: process.execPath }), ...home.env, ...env },
  }
}

/**
 * The inspector interrupts whatever the main process is running, and the answer can be collected before that
 * task ends. Run as a task of its own, the code sees a settled state and its answer is delivered at once.
 */
function evaluateBetweenTasks(app) {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (code, argument) =>
    evaluate(
      // oxlint-disable-next-line typescript/no-implied-eval -- it is sent to the app as source, never run here
      new Function(
        'electron',
        'argument',
        `return new Promise((go) => setImmediate(go)).then(() => (${code})(electron, argument))`,
      ),
      argument,
    )
}

/** Holds back each answer to the page for up to `most` ms, so that events and the user overtake it. */
const delayAnswers = (app, least, most = least) =>
  app.evaluate(
    ({ ipcMain }, range) => {
      // oxlint-disable-next-line no-underscore-dangle -- Electron has no public way to reach a handler
      const handlers = ipcMain._invokeHandlers
      const handle = handlers.get('call')
      handlers.set('call', async (...given) => {
        const answer = await handle(...given)
        await new Promise((go) => setTimeout(go, range.least + Math.random() * (range.most - range.least)))
        return answer
      })
    },
    { least, most },
  )

function drive(app, page) {
  return {
    app,
    page,
    /** Opens a view, and in Settings a section. */
    async open(view, section?) {
      await page.getByRole('navigation').getByRole('button', { name: view }).click()
      if (section)
        await page
          .getByRole('list', { name: 'Which settings' })
          .getByRole('button', { name: section })
          .click()
    },
    button: (name) => page.getByRole('button', { name, exact: true }),
    delayAnswers: (ms) => delayAnswers(app, ms),
    gauge: (name) => page.getByRole('meter', { name }),
    /** Sends a message, and waits for the turn to end. */
    async say(text, { timeout } = {}) {
      const box = page.getByRole('textbox', { name: 'Message' })
      await box.fill(text)
      await box.press('Enter')
      await expect(box).toHaveValue('')
      await expect(page.getByRole('button', { name: 'Send' })).toBeVisible({ timeout })
    },
    async switchTo(profile) {
      await page.getByRole('button', { name: /^Profile:/ }).click()
      await page.getByRole('menuitem', { name: profile }).click()
    },
  }
}

export const test = base.extend<{ home; model; launch }, { desktop }>({
  desktop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const stop = await startDesktop()
      await provide(undefined)
      stop()
    },
    { scope: 'worker', auto: true },
  ],
  // oxlint-disable-next-line no-empty-pattern -- as above
  async home({}, provide) {
    const home = createScratch()
    await provide({ ...home, cli: (args, options = {}) => runCli(home, args, options) })
    home.remove()
  },
  // oxlint-disable-next-line no-empty-pattern -- as above
  async model({}, provide) {
    const server = await startModelServer()
    await provide(server)
    await server.close()
    expect(server.refusals).toEqual([])
  },
  /** Starts real Electron. A test fails if the page throws or logs an error, as it does for a CSP violation. */
  async launch({ home }, provide) {
    const apps: Awaited<ReturnType<typeof _electron.launch>>[] = []
    const errors: string[] = []
    // The worker's last test may have left notifications on its desktop.
    if (process.platform === 'linux') await dunst('close-all')
    async function attach(app, opening) {
      const page = await opening
      page.on('pageerror', (error) => errors.push(error.stack))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      await page.getByRole('navigation').waitFor()
      return { ...drive(app, page), nextWindow: () => attach(app, app.waitForEvent('window')) }
    }
    await provide(async (options = {}) => {
      // The virtual display has no GPU, and emulating one is slow.
      const args = ['--disable-gpu', ...(options.args ?? [])]
      const app = await _electron.launch({ ...launchOptions(home, { ...options, args }), colorScheme: null })
      apps.push(app)
      evaluateBetweenTasks(app)
      const window = await attach(app, app.firstWindow())
      if (process.env.LAG_MS) await delayAnswers(app, 0, Number(process.env.LAG_MS))
      return window
    })
    for (const app of apps) await app.close().catch(() => undefined)
    expect(errors).toEqual([])
  },
})

export { expect }
