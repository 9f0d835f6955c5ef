import { type Host } from '#core/config'
import { runProcess } from '#core/platform'
import { SKILL_FILE } from '#core/skills'
import { logged } from '#shared/problems'
import { withoutRepository } from './git.ts'

const TIMEOUT_MS = 20_000
const LIST_IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']

/** Left out of a local folder even where git cannot say that it is ignored. */
export const isEnvFile = (file: string) => /(?:^|\/)\.env(?:\.(?:\w+\.)?local)?$/.test(file)

/** What git ignores in a working folder, relative to it. Nothing outside a repository, or without git. */
export async function ignoredIn(host: Host, dir: string): Promise<string[]> {
  const options = { cwd: dir, env: withoutRepository(host.env), timeoutMs: TIMEOUT_MS }
  const result = await runProcess('git', ['-c', 'core.fsmonitor=false', ...LIST_IGNORED], options).catch(
    logged('asking git what it ignores'),
  )
  const paths = result?.exitCode === 0 ? result.output.split('\0').filter(Boolean) : []
  // A repository that ignores the whole skill says nothing about its parts.
  if (paths.includes('./') || paths.includes(SKILL_FILE)) return []
  return paths.map((path) => path.replace(/\/$/, ''))
}
