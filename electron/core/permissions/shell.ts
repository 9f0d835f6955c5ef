import { win32 } from 'node:path'
import type { Host } from '#core/config'
import { exists, runProcess, type Env } from '#core/platform'
import { logged } from '#shared/problems'

const LOGIN_TIMEOUT_MS = 5000
const MARK = 'TALARIA_LOGIN_PATH'

export interface Shell {
  name: 'bash' | 'sh' | 'PowerShell'
  file: string
  args: string[]
}

/** Models and skills write for bash, so it comes first everywhere, whatever the user's own shell is. */
export async function shellFor({ platform, env }: Host, command: string, has = exists): Promise<Shell> {
  const candidates = platform === 'win32' ? gitBashPaths(env) : ['/bin/bash', '/usr/local/bin/bash']
  for (const file of candidates) if (await has(file)) return { name: 'bash', file, args: ['-c', command] }
  if (platform !== 'win32') return { name: 'sh', file: '/bin/sh', args: ['-c', command] }

  const script = [
    '[Console]::OutputEncoding = $OutputEncoding = [Text.UTF8Encoding]::new($false)',
    "$ProgressPreference = 'SilentlyContinue'",
    command,
    'if (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }',
  ].join('\n')
  // Encoded, the command needs no quoting.
  const encoded = Buffer.from(script, 'utf16le').toString('base64')
  return {
    name: 'PowerShell',
    file: win32.join(env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe'),
    args: ['-NoProfile', '-NonInteractive', '-OutputFormat', 'Text', '-EncodedCommand', encoded],
  }
}

/** Not the `bash` on the PATH: that is WSL's, which sees other files. */
function gitBashPaths(env: Env): string[] {
  const installs = [env.ProgramFiles, env.LOCALAPPDATA && win32.join(env.LOCALAPPDATA, 'Programs')]
  return [
    env.HERMES_GIT_BASH_PATH || [],
    installs.flatMap((dir) => (dir ? win32.join(dir, 'Git/bin/bash.exe') : [])),
  ].flat()
}

const loginPaths = new WeakMap<Host, Promise<string[]>>()

/**
 * An app started from the desktop lacks what the user's profile adds to the PATH. What only this process
 * has, such as an active virtual environment, stays in front.
 */
export async function searchPath(host: Host, env: Env): Promise<string> {
  const asked = loginPaths.get(host) ?? askLoginShell(host, env)
  loginPaths.set(host, asked)
  const login = await asked
  const own = (host.env.PATH ?? '').split(':').filter((dir) => !login.includes(dir))
  return [...new Set([...own, ...login])].filter(Boolean).join(':')
}

async function askLoginShell({ userHome }: Host, env: Env): Promise<string[]> {
  if (!env.SHELL) return []
  const args = ['-i', '-l', '-c', `echo ${MARK}; printenv PATH`]
  const options = { cwd: userHome, env, timeoutMs: LOGIN_TIMEOUT_MS }
  const result = await runProcess(env.SHELL, args, options).catch(logged('asking the login shell for PATH'))
  return new RegExp(`${MARK}\n(.*)`).exec(result?.output ?? '')?.[1]?.split(':') ?? []
}
