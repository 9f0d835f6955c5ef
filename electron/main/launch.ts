// What has to be settled before the app is ready: which home, and where this instance keeps its own data.
import { enableCompileCache } from 'node:module'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { app } from 'electron'
import { locateHome, type Host } from '#core/config'
import { createHost } from '#core/create-host.ts'
import { sha256, userFolder } from '#core/platform'
import { HOME_FLAG } from './autostart.ts'
import { desktopFetch, systemProxy } from './network.ts'
import { workerOffload } from './offload.ts'

export function profileArgument(argv: string[]): string | undefined {
  const { profile } = parseArgs({
    args: argv,
    strict: false,
    options: { profile: { type: 'string', short: 'p' } },
  }).values
  return typeof profile === 'string' ? profile : undefined
}

export function prepareHost(): Host {
  // Without this, one scan of many skills grows the young heap by 16 MB, which is never given back.
  setFlagsFromString('--semi-space-growth-factor=1')
  const home = app.commandLine.getSwitchValue(HOME_FLAG)
  const host = createHost({
    env: home ? { ...process.env, HERMES_HOME: home } : process.env,
    offload: workerOffload(),
    fetch: desktopFetch(process.env),
    systemProxy,
    isWindow: true,
  })
  enableCompileCache(join(userFolder(host, 'cache'), 'compiled'))
  // The single-instance lock goes by this folder, so each home gets one window, with its own drafts.
  if (host.root !== locateHome({ ...process.env, HERMES_HOME: '' }, homedir(), process.platform).root) {
    app.setPath('userData', join(app.getPath('userData'), 'homes', sha256(host.root).slice(0, 16)))
  }
  return host
}
