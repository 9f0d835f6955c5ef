// The release-notes example, pinned, and a project with QA and a remote to publish to.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectDir } from './scratch.ts'

export const PINNED =
  'memory: {nudge_interval: 0}\nskills: {auto_load: [release-notes], creation_nudge_interval: 0}\napprovals: {mode: "off"}\n'
export const NOTES = '# Heron 2.1\n\n## Highlights\n'
export const COMMIT = 'git add -A && git commit -qm Notes'

export const run = (command, more = {}) => ({ calls: [{ name: 'terminal', input: { command, ...more } }] })
export const writing = (content, path = 'RELEASE.md') => ({
  calls: [{ name: 'write_file', input: { path, content } }],
})

/** QA fails while the notes say TODO. */
export function releaseProject(home) {
  const [cwd, remote] = [home.path('workspace'), join(home.userHome, 'remote.git')]
  cpSync(join(projectDir, 'examples/release-notes'), home.path('skills/release-notes'), { recursive: true })
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { qa: '! grep -qs TODO RELEASE.md' } }))
  writeFileSync(join(cwd, '.npmrc'), 'update-notifier=false\n')
  const git = (...args) => execFileSync('git', args, { cwd, env: home.env, encoding: 'utf8', stdio: 'pipe' })
  git('init', '-q', '--bare', remote)
  git('init', '-q', '-b', 'main')
  for (const setting of ['user.name Ada', 'user.email ada@example.com', 'push.default current'])
    git('config', ...setting.split(' '))
  git('remote', 'add', 'origin', remote)
  git('add', '-A')
  git('commit', '-qm', 'Start')
  return {
    cwd,
    published: () =>
      git('ls-remote', 'origin') ? git('--git-dir', remote, 'show', 'main:RELEASE.md') : undefined,
  }
}
