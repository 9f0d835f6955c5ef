// Short ways to drive the write path.
import { writeAsAgent, writeAsUser } from '#core/changes/gate.ts'
import { loadSettings } from '#core/config/settings.ts'
import { listSkills } from '#core/features/skill-library/overview.ts'
import { readMemory } from '#core/memory/read.ts'
import { attempt } from '#shared/problems/problem.ts'

export const MEMORY = 'memories/MEMORY.md'
export const USER = 'memories/USER.md'
export const GATED = 'memory:\n  write_approval: true\nskills:\n  write_approval: true\n'

export const joined = (...entries) => entries.join('\n§\n')
export const limitOf = (limit) => ({ 'config.yaml': `memory:\n  memory_char_limit: ${limit}\n` })

export const memoryStep = (operations, target = 'memory') => ({ kind: 'memory', target, operations })
export const add = (content, target = 'memory') => memoryStep([{ action: 'add', content }], target)
export const replace = (old_text, content) => memoryStep([{ action: 'replace', old_text, content }])
export const remove = (old_text) => memoryStep([{ action: 'remove', old_text }])
export const rewrite = (base, entries) => ({ kind: 'rewrite', target: 'memory', base, entries })

export const skillStep = (...operations) => ({ kind: 'skills', operations })
export const patch = (name, old_string, new_string) => ({ action: 'patch', name, old_string, new_string })
export const writeFile = (name, file_path, file_content = 'text') => ({
  action: 'write_file',
  name,
  file_path,
  file_content,
})

export const asUser = ({ profile }, ...steps) => writeAsUser(profile, steps)

export async function asAgent({ profile }, step, write = {}) {
  return writeAsAgent(profile, [step].flat(), {
    actor: 'agent',
    settings: await loadSettings(profile),
    ...write,
  })
}

export async function memoryOf({ profile }, target = 'memory') {
  return (await readMemory(profile, await loadSettings(profile), target)).file
}

export const skillsOf = async ({ profile }) => listSkills(profile, await loadSettings(profile))

/** The code of the problem that some work fails with, or 'ok'. */
export async function codeOf(work) {
  const result = await attempt(() => (typeof work === 'function' ? work() : work))
  return result.ok ? 'ok' : result.problem.code
}
