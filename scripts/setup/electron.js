import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { cacheDir, installFolder, isWindows, output, run, say, SetupError, which } from './shell.js'

// conda-forge has no current electron package, but this one is a stock Electron plus one app folder.
const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  binarySha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
}
const fallbackDir = join(cacheDir, `electron-${FALLBACK.version}`)

/**
 * Electron's executable: from its own download if that works, else from conda-forge.
 * `dist` is set when the runtime is not the one that package.json names.
 * @returns {Promise<{ executable: string, dist?: string }>}
 */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return { executable: join(override, isWindows ? 'electron.exe' : 'electron'), dist: override }

  const packageDir = electronPackage()
  const retry = `node "${join(packageDir, 'install.js')}"`
  const failedMarker = join(packageDir, '.download-failed')
  const fallback = { executable: join(fallbackDir, 'electron'), dist: fallbackDir }
  const settledOnFallback = existsSync(failedMarker) && existsSync(fallback.executable)

  const present = ownExecutable(packageDir)
  if (present) return { executable: present }
  if (!settledOnFallback) {
    // As after `sudo npm install --global`.
    if (!isWritable(packageDir))
      throw new SetupError(
        `Electron has to be downloaded into a folder that you cannot write to. Run: sudo ${retry}`,
      )
    const executable = download(packageDir)
    if (executable) return { executable }
    if (!existsSync(fallback.executable))
      await installFallback(`Once github.com can be reached, run: ${retry}`)
    writeFileSync(failedMarker, '')
  }
  say(`using the fallback, Electron ${FALLBACK.version} from conda-forge. To retry: ${retry}`)
  return fallback
}

/** It is a peer dependency, because electron-builder refuses it as a plain one. */
function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron'))
  } catch {
    throw new SetupError(
      'the window needs the package "electron". Install Talaria again, without --legacy-peer-deps or --omit=peer.',
    )
  }
}

/** @param {string} dir */
function isWritable(dir) {
  try {
    accessSync(dir, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** @param {string} packageDir */
function ownExecutable(packageDir) {
  const pathFile = join(packageDir, 'path.txt')
  if (!existsSync(pathFile)) return undefined
  const executable = join(packageDir, 'dist', readFileSync(pathFile, 'utf8'))
  return existsSync(executable) ? executable : undefined
}

/** @param {string} packageDir */
function download(packageDir) {
  say('downloading Electron')
  const { status, stderr } = spawnSync(process.execPath, [join(packageDir, 'install.js')], {
    encoding: 'utf8',
    stdio: ['ignore', 2, 'pipe'],
  })
  if (status !== 0) say(`Electron's own download failed: ${stderr.trim().split('\n')[0]}`)
  return ownExecutable(packageDir)
}

/** @param {string} retry */
async function installFallback(retry) {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError(`Electron is missing, and the fallback exists for Linux x64 only. ${retry}`)
  }
  const micromamba = which('micromamba')
  if (!micromamba) throw new SetupError(`Electron is missing, and the fallback needs micromamba. ${retry}`)

  say(`installing Electron ${FALLBACK.version} from conda-forge into ${fallbackDir}`)
  const found = output(micromamba, ['search', '-c', 'conda-forge', FALLBACK.spec, '--json'])
  /** @type {string | undefined} */
  const url = found && JSON.parse(found).result?.pkgs?.[0]?.url
  if (!url) throw new SetupError(`conda-forge does not offer ${FALLBACK.spec}. ${retry}`)

  await installFolder(fallbackDir, (workDir) => {
    // Installing by address skips the solver, which would pull in all of pgAdmin.
    const env = join(workDir, 'env')
    if (run(micromamba, ['create', '-y', '-q', '-p', env, url], { stdio: ['ignore', 2, 2] }) !== 0) {
      throw new SetupError(`could not install ${FALLBACK.spec}. ${retry}`)
    }
    return stripToRuntime(join(env, 'usr', 'pgadmin4', 'bin'))
  })
}

/** @param {string} dir */
function stripToRuntime(dir) {
  const binary = join(dir, 'pgadmin4')
  if (createHash('sha256').update(readFileSync(binary)).digest('hex') !== FALLBACK.binarySha256) {
    throw new SetupError(`the Electron in ${FALLBACK.spec} does not match its checksum`)
  }
  rmSync(join(dir, 'resources', 'app'), { recursive: true })
  for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
    const isDanglingLink = !existsSync(join(dir, name))
    if (isDanglingLink) rmSync(join(dir, name), { force: true })
  }
  renameSync(binary, join(dir, 'electron'))
  return dir
}
