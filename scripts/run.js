// The entry of every npm script. It starts on any Node from 20, with nothing installed.
import { delimiter, dirname } from 'node:path'
import { ensureDependencies } from './setup/dependencies.js'
import { nodeIsRecent } from './setup/node-version.cjs'
import { ensureNode } from './setup/node.js'
import { failSetup, handOver, SetupError } from './setup/shell.js'
import { tasks } from './tasks.js'

async function main() {
  const node = await ensureNode()
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`
  if (!nodeIsRecent) return handOver(node, process.argv.slice(1))

  const [name = '', ...args] = process.argv.slice(2)
  const task = tasks[name]
  if (!task) throw new SetupError(`no task "${name}". There are: ${Object.keys(tasks).join(', ')}`)
  ensureDependencies()
  return task(args)
}

process.exitCode = await main().catch(failSetup)
