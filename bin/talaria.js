#!/usr/bin/env node
// Starts on any Node from 20, and hands over to the built command line on one that can run it.
// The packaged app starts here too, from resources/command/.
// It is CommonJS so that an ordinary start does not wait for Node's ES module loader.
const { existsSync } = require('node:fs')
const { enableCompileCache } = require('node:module')
const { homedir } = require('node:os')
const path = require('node:path')
const { nodeIsRecent } = require('../scripts/setup/node-version.cjs')
const { userFolder } = require('../scripts/setup/user-folders.cjs')

const BUILT = path.join(__dirname, '..', 'out', 'main', 'cli.cjs')
const shell = () => import('../scripts/setup/shell.js')
/** @param {unknown} error */
const fail = async (error) => (await shell()).failSetup(error)

async function main() {
  if (!nodeIsRecent) {
    const { ensureNode } = await import('../scripts/setup/node.js')
    return (await shell()).handOver(await ensureNode(), process.argv.slice(1))
  }

  // Keeps V8's compiled code between runs, which is a good part of the start-up time.
  const cacheDir = userFolder({ env: process.env, userHome: homedir(), platform: process.platform }, 'cache')
  enableCompileCache(path.join(cacheDir, 'compiled'))
  const packaged = process.versions.electron ? await import('../scripts/setup/packaged.js') : undefined
  await packaged?.takeOverFromLauncher()
  if (!existsSync(BUILT)) throw new (await shell()).SetupError('not built yet. Run: npm run build')
  /** @type {typeof import('../electron/surfaces/cli/main.ts')} */
  const cli = require(BUILT)
  return cli.main(process.argv.slice(2), async (args) => {
    const { openWindow } = packaged ?? (await import('../scripts/setup/window.js'))
    return openWindow(args).catch(fail)
  })
}

// A command that never reached its end must not pass for a success.
const neverEnded = () => (process.exitCode = 1)
process.once('beforeExit', neverEnded)
void main()
  .catch(fail)
  .then((code) => {
    process.off('beforeExit', neverEnded)
    process.exitCode = code
  })
