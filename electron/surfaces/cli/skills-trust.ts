import { resolve } from 'node:path'
import type { Command } from 'commander'
import { loadSettings } from '#core/config'
import { previewProject, setTrusted } from '#core/features/skill-library'
import { truncate } from '#shared/lib'
import { note, print, printTable } from '../lib/output.ts'
import { forbidAgent, profileOf } from './context.ts'

export async function trust(command: Command, folder: string, trusted: boolean): Promise<void> {
  forbidAgent('trust or untrust a repository')
  const profile = await profileOf(command)
  const { dir, changed } = await setTrusted(profile, resolve(folder), trusted)
  if (!changed) print(`${dir} is ${trusted ? 'already' : 'not'} trusted.`)
  else print(`${trusted ? 'Trusted' : 'Untrusted'} ${dir}. Open sessions keep the prefix that they have.`)
  if (!trusted) return

  const settings = await loadSettings(profile)
  const project = await previewProject(profile, settings, dir)
  if (!settings.config.skills.project_discovery)
    note('warning: skills.project_discovery is off, so no project skill loads.')
  else if (!project) note('It has no skills in .hermes/skills or .agents/skills yet.')
  printTable(
    (project?.skills ?? []).map(({ name, description, blocked, shadows }) => [
      blocked ? 'will not load' : 'loads',
      name,
      blocked?.message ?? (shadows ? `Hides ${shadows}` : truncate(description, 80)),
    ]),
  )
}
