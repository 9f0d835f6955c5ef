// A temporary home for one check, with its skill and input files and no keys.
import { rmSync } from 'node:fs'
import { chmod, lstat, mkdir, mkdtemp, readdir, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { stringify } from 'yaml'
import { otherBackend, profileAt, type Profile, type Settings } from '#core/config'
import { bestProtection, toolEnvironment, type Confinement } from '#core/permissions'
import { cannotWrite, ifAbsent, isInside, writeFailure, type Env } from '#core/platform'
import type { SkillCopy } from '#core/skills'
import { DAY_MS } from '#shared/lib'
import { failure, logFault, logged } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import type { RealHome } from './real-home.ts'

const PREFIX = 'talaria-check-'
const ABANDONED_MS = DAY_MS
/** These point to the user's own folders, and SHELL would start a login shell outside the sandbox. */
const PERSONAL = /^(SHELL|OLDPWD|PWD|ZDOTDIR|APPDATA|LOCALAPPDATA|HOMEDRIVE|HOMEPATH|XDG_\w+_HOME)$/i

export interface Scratch extends AsyncDisposable {
  profile: Profile
  cwd: string
  confine: Confinement
}

export interface ScratchPlan {
  profile: Profile
  settings: Settings
  home: RealHome
  /** `files` go in the scratch home, and `inputs` in the working folder. */
  files: SkillCopy['files']
  inputs: SkillCopy['files']
  /** Sections of config.yaml, in place of the usual ones. */
  config?: object
}

/** A command may have left folders that cannot be written, as Go's cache does. */
async function unlock(dir: string): Promise<void> {
  await chmod(dir, 0o700)
  for (const entry of await readdir(dir, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(join(dir, entry.name))
}

async function remove(dir: string): Promise<void> {
  const erase = () => rm(dir, { recursive: true, force: true, maxRetries: 3 })
  // A folder that cannot be removed now is swept by a later run.
  await erase()
    .catch(() => unlock(dir).then(erase))
    .catch(logged('removing a scratch home'))
}

/** Removes what a killed process left. */
async function sweep(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(ifAbsent([]))) {
    const stats = name.startsWith(PREFIX) && (await lstat(join(parent, name)).catch(ifAbsent()))
    if (!stats || !stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue
    if (Date.now() - stats.mtimeMs > ABANDONED_MS) await remove(join(parent, name))
  }
}

async function makeRoot({ profile, home }: ScratchPlan): Promise<string> {
  const wanted = profile.host.env.TMPDIR || tmpdir()

  const parent = await realpath(wanted).catch(cannotWrite(wanted))
  if (home.readOnly.some((path) => isInside(path, parent)))
    throw failure('scratchInsideHome', { path: wanted })
  await sweep(parent)
  return mkdtemp(join(parent, PREFIX)).catch(cannotWrite(wanted))
}

async function writeAll(dir: string, files: Iterable<[string, { bytes: Uint8Array; mode?: number }]>) {
  for (const [file, { bytes, mode = 0o644 }] of files) {
    await mkdir(dirname(join(dir, file)), { recursive: true })
    await writeFile(join(dir, file), bytes, { mode: mode | 0o600 })
  }
}

function configFor({ settings, config: own }: ScratchPlan): string {
  const { skills, approvals, agent, talaria } = settings.config
  const config = {
    memory: { nudge_interval: 0, write_approval: true },
    skills: { creation_nudge_interval: 0, write_approval: true, template_vars: skills.template_vars },
    approvals: { deny: approvals.deny },
    agent: { disabled_toolsets: agent.disabled_toolsets },
    terminal: { backend: otherBackend(settings)?.backend ?? 'local' },
    talaria: { max_turns: talaria.max_turns ?? agent.max_turns },
    security: settings.config.security,
  }
  return stringify({ ...config, ...own }, { version: '1.1' })
}

async function environmentFor({ profile, settings }: ScratchPlan, user: string, temp: string): Promise<Env> {
  const inherited = Object.entries(await toolEnvironment(profile, settings, '')).filter(
    ([name]) => !PERSONAL.test(name) && (!name.startsWith('HERMES_') || name === 'HERMES_GIT_BASH_PATH'),
  )
  return {
    ...Object.fromEntries(inherited),
    HOME: user,
    USERPROFILE: user,
    TMPDIR: temp,
    TEMP: temp,
    TMP: temp,
  }
}

async function populate(root: string, plan: ScratchPlan): Promise<Omit<Scratch, typeof Symbol.asyncDispose>> {
  const { profile, home, files, inputs } = plan
  const at = (name: string) => join(root, name)
  const [dir, cwd, user, temp] = [at('home'), at('work'), at('user'), at('tmp')]
  try {
    for (const folder of [dir, cwd, user, temp]) await mkdir(folder)
    await writeFile(join(dir, 'config.yaml'), configFor(plan))
    await writeAll(dir, files)
    await symlink(dir, join(user, '.hermes'), 'junction')
    await writeAll(cwd, inputs)
  } catch (error) {
    throw writeFailure(root, error)
  }

  const env = await environmentFor(plan, user, temp)
  const host = { ...profile.host, root: dir, namedProfile: undefined, userHome: user, env }
  // The scratch home is read-only to commands, because this process reads its config and follows its links.
  const fences = {
    readOnly: [...home.readOnly, root],
    writable: [cwd, user, temp],
    hidden: home.hidden,
    isolated: true,
  }
  const protection = await bestProtection(host.platform, fences, cwd, env)
  return {
    profile: profileAt(host, DEFAULT_PROFILE),
    cwd,
    confine: { ...fences, root, protection, owner: profile, realHomeNames: home.names },
  }
}

export async function openScratch(plan: ScratchPlan): Promise<Scratch> {
  const root = await makeRoot(plan)
  function onExit() {
    try {
      rmSync(root, { recursive: true, force: true })
    } catch (error) {
      logFault('removing a scratch home', error)
      // A later run sweeps the folder.
    }
  }
  async function dispose() {
    await remove(root)
    process.off('exit', onExit)
  }
  process.once('exit', onExit)
  try {
    return { ...(await populate(root, plan)), [Symbol.asyncDispose]: dispose }
  } catch (error) {
    await dispose()
    throw error
  }
}
