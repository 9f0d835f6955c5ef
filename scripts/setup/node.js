import { createHash } from 'node:crypto'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NODE_MAJOR, nodeIsRecent } from './node-version.cjs'
import { cacheDir, installFolder, isWindows, output, run, say, SetupError, which } from './shell.js'

const nodeDir = join(cacheDir, `node-${NODE_MAJOR}`)
/** @param {string} dir */
const nodeIn = (dir) => (isWindows ? join(dir, 'node.exe') : join(dir, 'bin', 'node'))
const cachedNode = nodeIn(nodeDir)

/** The path of a Node that is recent enough, installed into the user's cache if need be. */
export async function ensureNode() {
  if (nodeIsRecent) return process.execPath
  if (existsSync(cachedNode) && output(cachedNode, ['--version'])) return cachedNode

  say(`this is Node ${process.versions.node}; installing Node ${NODE_MAJOR} into ${nodeDir}`)
  if (installFromCondaForge()) return cachedNode
  try {
    await installOfficialBuild()
    return cachedNode
  } catch (error) {
    throw new SetupError(
      `could not install Node ${NODE_MAJOR} (${error instanceof Error ? error.message : String(error)}).\n` +
        `Install it from https://nodejs.org, or run: nvm install ${NODE_MAJOR}`,
    )
  }
}

function installFromCondaForge() {
  const micromamba = which('micromamba')
  if (!micromamba) return false
  // A conda environment holds its own path, so it cannot be built aside and renamed.
  rmSync(nodeDir, { recursive: true, force: true })
  const args = ['create', '-y', '-q', '-p', nodeDir, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`]
  return run(micromamba, args, { stdio: ['ignore', 2, 2] }) === 0
}

async function installOfficialBuild() {
  const mirror = process.env.NODEJS_ORG_MIRROR || 'https://nodejs.org/dist'
  const release = `${mirror.replace(/\/+$/, '')}/latest-v${NODE_MAJOR}.x`
  const ending = isWindows ? `-win-${process.arch}.zip` : `-${process.platform}-${process.arch}.tar.gz`
  const sums = (await download(`${release}/SHASUMS256.txt`)).toString().split('\n')
  const [sha256, name] = sums.find((line) => line.endsWith(ending))?.split(/\s+/) ?? []
  if (!name) throw new Error(`there is no build for ${process.platform} on ${process.arch}`)

  const archive = await download(`${release}/${name}`)
  if (createHash('sha256').update(archive).digest('hex') !== sha256) {
    throw new Error(`${name} does not match its checksum`)
  }
  await installFolder(nodeDir, (workDir) => {
    writeFileSync(join(workDir, name), archive)
    if (run('tar', ['-xf', name], { cwd: workDir }) !== 0) throw new Error(`could not unpack ${name}`)
    const built = join(workDir, name.replace(/\.(zip|tar\.gz)$/, ''))
    // The official builds need a recent glibc.
    if (!output(nodeIn(built), ['--version'])) throw new Error(`${name} does not run on this system`)
    return built
  })
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch((error) => {
    throw new Error(`${url} cannot be reached: ${error.cause?.code ?? error.message}`)
  })
  if (!response.ok) throw new Error(`${url} answered ${response.status}`)
  return Buffer.from(await response.arrayBuffer())
}
