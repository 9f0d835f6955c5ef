// npm runs this after every install in a checkout too. Only a package that is packed or installed needs a build.
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { projectDir, run } from './setup/shell.js'

const { npm_command: command, npm_config_local_prefix: prefix = '.', npm_config_global: global } = process.env

function needsBuild() {
  if (command === 'pack' || command === 'publish') return true
  const installsItself = command === 'link' || global === 'true'
  const isCheckout = existsSync(prefix) && realpathSync(prefix) === realpathSync(projectDir)
  return (installsItself || !isCheckout) && !existsSync(join(projectDir, 'out', 'main', 'cli.js'))
}

if (needsBuild()) {
  // The options of the npm that called, such as --global, are not meant for the build's own `npm ci`.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|dry_run|json)$/i.test(name),
    ),
  )
  // `npm pack` prints the tarball's name, so stdout stays clean.
  process.exitCode = run(process.execPath, ['scripts/run.js', 'build'], { env, stdio: ['ignore', 2, 2] })
}
