import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sha256 } from '#core/platform/hash.ts'
import { pendingRecord } from '#testing/scratch.ts'
import { expect, launchOptions, test } from './support/app.ts'
import { dunst, takeNotifications } from './support/desktop.ts'
import { noteTray, shownInTray } from './support/tray.ts'

/** Longer than a burst takes to be announced. */
const QUIET_MS = 3000

function queue(home, id, content, profile = '') {
  const [[path, record]] = Object.entries(
    pendingRecord(id, 'memory', { action: 'add', target: 'memory', content }),
  )
  home.write({ [join(profile && `profiles/${profile}`, path)]: record })
}

const windowCount = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
const closeWindow = (app) =>
  app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()))

test(
  'the tray counts by profile; a burst notifies once, as text, and not again after a restart',
  { tag: '@long' },
  async ({ home, launch }) => {
    home.write({ 'profiles/work/.env': '' })
    await takeNotifications()
    const { app } = await launch()
    await noteTray(app)

    queue(home, '00000001', '<b>Bold</b> & more')
    queue(home, '00000002', 'Second')
    await sleep(300)
    queue(home, '00000003', 'Third', 'work')
    await expect
      .poll(() => shownInTray(app))
      .toEqual({ icon: '3.png', menu: ['Open Talaria', 'default: 2 waiting', 'work: 1 waiting', 'Quit'] })
    await expect.poll(() => dunst('count', 'displayed')).toBe('1')
    await sleep(QUIET_MS)
    expect(await takeNotifications()).toEqual([
      {
        title: '3 changes wait for approval in default, work',
        body: 'Add to MEMORY.md: &lt;b&gt;Bold&lt;/b&gt; &amp; more',
      },
    ])

    await home.cli(['memory', 'reject', 'all'])
    await expect
      .poll(() => shownInTray(app))
      .toEqual({ icon: '1.png', menu: ['Open Talaria', 'work: 1 waiting', 'Quit'] })
    await app.close()

    queue(home, '00000004', 'Came while it was closed')
    await launch()
    await expect.poll(() => dunst('count', 'displayed')).toBe('1')
    expect(await takeNotifications()).toEqual([
      { title: 'A change waits for approval in default', body: 'Add to MEMORY.md: Came while it was closed' },
    ])
  },
)

test('closed to the tray it lives on, and a notification or a second launch brings it back', async ({
  home,
  launch,
}) => {
  home.write({ 'profiles/work/.env': '' })
  queue(home, '00000001', 'An old one')
  const { app, nextWindow } = await launch()
  await expect.poll(() => dunst('count', 'displayed')).toBe('1')
  await takeNotifications()
  await closeWindow(app)
  await expect.poll(() => windowCount(app)).toBe(0)

  queue(home, '00000002', 'The one to open', 'work')
  await expect.poll(() => dunst('count', 'displayed')).toBe('1')
  const [{ page }] = await Promise.all([nextWindow(), dunst('action', '0')])
  await expect(page.getByRole('region', { name: 'The waiting write' }).locator('ins')).toHaveText(
    'The one to open',
  )

  await closeWindow(app)
  await expect.poll(() => windowCount(app)).toBe(0)
  const { executablePath, args, env } = launchOptions(home, { args: ['-p', 'work'] })
  const [again, [code]] = await Promise.all([
    nextWindow(),
    once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit'),
  ])
  expect(code).toBe(0)
  await expect(again.button('Profile: work')).toBeVisible()

  // A half-filled dialog is not swept away, and the launch is followed once it closes.
  await again.button('Profile: work').click()
  await again.page.getByRole('menuitem', { name: 'Rename' }).click()
  await again.page.getByRole('dialog').getByRole('textbox').fill('half')
  const other = launchOptions(home, { args: ['-p', 'default'] })
  await once(spawn(other.executablePath, other.args, { env, stdio: 'ignore' }), 'exit')
  await sleep(500)
  await expect(again.page.locator('.profile-switcher')).toHaveText('work')
  await again.page.keyboard.press('Escape')
  await expect(again.button('Profile: default')).toBeVisible()
})

test('with the setting off, closing the window quits; start at login is optional', async ({
  home,
  launch,
}) => {
  const { app, page, open } = await launch()
  const entry = join(
    home.userHome,
    '.config',
    'autostart',
    `talaria-${sha256(home.dir).slice(0, 16)}.desktop`,
  )
  await open('Settings', 'Application')
  const atLogin = page.getByRole('switch', { name: 'Start at login' })
  await atLogin.click()
  await expect(atLogin).toBeChecked()
  expect(readFileSync(entry, 'utf8')).toContain(`"--hidden" "--hermes-home=${home.dir}"`)
  await atLogin.click()
  await expect.poll(() => existsSync(entry)).toBe(false)

  const inTray = page.getByRole('switch', { name: 'Keep running in the tray' })
  await inTray.click()
  await expect(inTray).not.toBeChecked()
  const [[code]] = await Promise.all([once(app.process(), 'exit'), closeWindow(app)])
  expect(code).toBe(0)
})

test('where there is no tray, it never runs unseen', async ({ launch }) => {
  const bare = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  try {
    const [number] = await once(bare.stdout, 'data')
    const { app, page, open } = await launch({
      args: ['--hidden'],
      env: { DISPLAY: `:${String(number).trim()}` },
    })
    await open('Settings', 'Application')
    await expect(page.getByText('This desktop shows no tray')).toBeVisible()
    const [[code]] = await Promise.all([once(app.process(), 'exit'), closeWindow(app)])
    expect(code).toBe(0)
  } finally {
    bare.kill()
  }
})
