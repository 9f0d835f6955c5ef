import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { remember } from '#testing/model-server.ts'
import { projectDir } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'

test('the unpacked build starts, chats and saves, away from the checkout', async ({
  home,
  model,
  launch,
}) => {
  const installed = join(home.base, 'installed')
  cpSync(
    join(projectDir, 'dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    installed,
    { recursive: true, verbatimSymlinks: true },
  )
  home.write({ 'config.yaml': model.config })

  const { app, page, say, gauge } = await launch({ executable: join(installed, 'talaria') })
  expect(await app.evaluate((electron) => electron.app.getAppPath())).toBe(
    join(installed, 'resources', 'app.asar'),
  )
  model.reply({ calls: [remember('Packaged')] }, { text: 'Noted.' })
  await say('Remember this')
  await expect(page.getByText('Noted.')).toBeVisible()
  await expect(gauge('MEMORY.md')).toHaveAttribute('aria-valuenow', '8')
  expect(home.read('memories/MEMORY.md')).toBe('Packaged')
})
