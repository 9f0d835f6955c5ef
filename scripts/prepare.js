// npm runs this after every install in a checkout too. Only a package that is packed or installed needs a build.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { isWindows, projectDir, run } from './setup/shell.js'

const {
  npm_command: command,
  npm_config_global_prefix: globalPrefix = '',
  npm_execpath: npm = '',
} = process.env
const isGlobal = process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global'

/** @param {string} path */
const isThisFolder = (path) => existsSync(path) && realpathSync(path) === realpathSync(projectDir)

function needsBuild() {
  if (command === 'pack' || command === 'publish') return true
  const isCheckout =
    !isGlobal && command !== 'link' && isThisFolder(process.env.npm_config_local_prefix ?? '.')
  return !isCheckout && !existsSync(join(projectDir, 'out', 'main', 'cli.cjs'))
}

/** @param {string[]} args */
function node(...args) {
  // The options of the npm that called are not meant for the ones started from here.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(global|location|dry_run|json)|_PACOTE_NO_PREPARE_)$/i.test(name),
  )
  // `npm pack` prints the tarball's name, so stdout stays clean.
  return run(process.execPath, args, { env: Object.fromEntries(env), stdio: ['ignore', 2, 2] })
}

function prepare() {
  const build = () => (needsBuild() ? node('scripts/run.js', 'build') : 0)
  const target = join(globalPrefix, isWindows ? '' : 'lib', 'node_modules', 'talaria')
  if (!(isGlobal && '_PACOTE_NO_PREPARE_' in process.env && isThisFolder(target))) return build()

  // For a git URL, npm passes --global on to the install in its temporary clone. That one swaps the package
  // for a link to the clone, which is deleted next. So a real copy takes the link's place.
  unlinkSync(target)
  mkdirSync(target)
  const copy = ['install', '--global', '--prefix', globalPrefix, '--install-links', '--no-audit', projectDir]
  return build() || node(npm, ...copy)
}

process.exitCode = prepare()
