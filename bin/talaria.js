#!/usr/bin/env node
// Starts on any Node from 20, and hands over to the built command line on one that can run it.
// The packaged app starts here too, from resources/command/.
import { existsSync } from 'node:fs'
import module from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cacheDir, failSetup, handOver, nodeIsRecent, SetupError } from '../scripts/setup/shell.js'

async function main() {
  if (!nodeIsRecent) {
    const { ensureNode } = await import('../scripts/setup/node.js')
    return handOver(await ensureNode(), process.argv.slice(1))
  }

  // Keeps V8's compiled code between runs, which is a good part of the start-up time.
  module.enableCompileCache(join(cacheDir, 'compiled'))
  const packaged = process.versions.electron ? await import('../scripts/setup/packaged.js') : undefined
  await packaged?.takeOverFromLauncher()
  const built = new URL('../out/main/cli.cjs', import.meta.url)
  if (!existsSync(built)) throw new SetupError('not built yet. Run: npm run build')
  /** @type {typeof import('../electron/surfaces/cli/main.ts')} */
  const cli = module.createRequire(import.meta.url)(fileURLToPath(built))
  return cli.main(process.argv.slice(2), async (args) => {
    const { openWindow } = packaged ?? (await import('../scripts/setup/window.js'))
    return openWindow(args).catch(failSetup)
  })
}

process.exitCode = await main().catch(failSetup)
