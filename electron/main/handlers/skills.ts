import { shell } from 'electron'
import { setPinned } from '#core/changes/pins.ts'
import { loadSettings } from '#core/home/settings.ts'
import { listSkills } from '#core/skills/catalog.ts'
import { listSupportFiles, readSkillFile } from '#core/skills/files.ts'
import { readFrontMatter } from '#core/skills/front-matter.ts'
import type { HandlersFor } from '../router.ts'
import { findSkill } from './find-skill.ts'
import { inProfile, type Services } from './services.ts'

export function skillHandlers(services: Services): HandlersFor<'skills'> {
  const { reads, changes } = inProfile(services)
  return {
    'skills.list': reads(async (profile) => listSkills(profile, await loadSettings(profile))),
    'skills.read': reads(async (profile, { key }) => {
      const { dir } = await findSkill(services, profile, key)
      return { body: readFrontMatter(await readSkillFile(dir)).body, files: await listSupportFiles(dir) }
    }),
    'skills.pin': changes(['config'], async (profile, { ref, pinned }) => {
      await setPinned(profile, ref, pinned)
    }),
    'skills.reveal': reads(async (profile, { key }) =>
      shell.showItemInFolder((await findSkill(services, profile, key)).path),
    ),
  }
}
