import { shell } from 'electron'
import { setPinned } from '#core/changes/pins.ts'
import { sha256 } from '#core/home/hash.ts'
import type { Profile } from '#core/home/host.ts'
import { loadSettings } from '#core/home/settings.ts'
import { listSkills, loadCatalog } from '#core/skills/catalog.ts'
import { listSupportFiles, readSkillFile } from '#core/skills/files.ts'
import { readFrontMatter } from '#core/skills/front-matter.ts'
import { failure } from '#shared/problem.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

async function findSkill(profile: Profile, key: string) {
  const { skills } = await loadCatalog(profile, await loadSettings(profile))
  const skill = skills.find(({ path }) => sha256(path) === key)
  if (!skill) throw failure('skillGone')
  return skill
}

export function skillHandlers(services: Services): HandlersFor<'skills'> {
  const { reads, changes } = inProfile(services)
  return {
    'skills.list': reads(async (profile) => listSkills(profile, await loadSettings(profile))),
    'skills.read': reads(async (profile, { key }) => {
      const { dir } = await findSkill(profile, key)
      return { body: readFrontMatter(await readSkillFile(dir)).body, files: await listSupportFiles(dir) }
    }),
    'skills.pin': changes(['config'], async (profile, { ref, pinned }) => {
      await setPinned(profile, ref, pinned)
    }),
    'skills.reveal': reads(async (profile, { key }) =>
      shell.showItemInFolder((await findSkill(profile, key)).path),
    ),
  }
}
