import { resolve } from 'node:path'
import { expandPath } from '#core/platform'
import { textOf } from '#shared/lib'
import type { Profile } from './host.ts'
import { workspaceDir } from './paths.ts'
import type { Settings } from './settings.ts'
import { otherBackend } from './toolsets.ts'

const UNSET = ['', '.', 'auto', 'cwd']

/** Where work is done unless the user, a job or a shell has chosen a folder. */
export function defaultFolder(profile: Profile, settings: Settings): string {
  const { config, env } = settings
  const { userHome, platform } = profile.host
  const written = [config.terminal.cwd, textOf(env.TERMINAL_CWD)].find((path) => !UNSET.includes(path))
  // Under another backend, the folder is on another machine.
  if (!written || otherBackend(settings)) return workspaceDir(profile)
  return resolve(userHome, expandPath(written, env, userHome, platform))
}
