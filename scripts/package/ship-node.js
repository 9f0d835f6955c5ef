import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, realpathSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'

/**
 * Copies the Node that runs this build into the Linux app, where the built-in model runs on it.
 * @param {string} resources
 */
export function shipNode(resources) {
  const prefix = resolve(process.execPath, '../..')
  // An official build is one file. Others keep libraries of their own beside it.
  const linked = execFileSync('ldd', [process.execPath], { encoding: 'utf8' }).match(/(?<==> )\/.*(?= \()/g)
  const libraries = (linked ?? [])
    .map((path) => resolve(path))
    .filter((path) => path.startsWith(`${prefix}/`))
  for (const path of [...libraries, join(prefix, 'LICENSE')].filter((file) => existsSync(file)))
    cpSync(realpathSync(path), join(resources, 'node', relative(prefix, path)))
  const node = join(resources, 'node/bin/node')
  cpSync(process.execPath, node)
  execFileSync(node, ['--version'], { env: {} })
}
