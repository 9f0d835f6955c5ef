import { openProfile } from '#core/config'
import {
  checkDraft,
  checkNewPath,
  createSkill,
  deleteSkill,
  keyOf,
  openSkillFolder,
  saveSkill,
  skillHistory,
  startSkill,
  watchSkillFolder,
} from '#core/features/skill-library'
import { exists, resolveLinks, type Watcher } from '#core/platform'
import { attempt, logged, unwrap } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import { findSkill, folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

export function handlers(services: Services): HandlersFor<'editor'> {
  const { reads, changes } = services
  let watching: Promise<Watcher | undefined> = Promise.resolve(undefined)

  async function watch(profile: string, key: string): Promise<Watcher> {
    const { dir } = await findSkill(services, await openProfile(services.host, profile), key)
    return watchSkillFolder(await resolveLinks(dir), () => services.monitor.touch(profile, 'skills'))
  }

  return {
    'editor.read': reads(async (profile, { key }) => {
      const found = await attempt(() => findSkill(services, profile, key))
      if (!found.ok && found.problem.code === 'skillGone') return null
      const skill = unwrap(found)
      const folder = await attempt(async () =>
        openSkillFolder(profile, skill, await folderOf(services, profile)),
      )
      // Deleted while it was being read, it would look like a skill that has lost its files.
      return (await exists(skill.path)) ? unwrap(folder) : null
    }),
    async 'editor.watch'({ profile, key }) {
      watching = watching.then(async (last) => {
        await last?.close()
        // Reading the skill reports why it cannot be found.
        return key === undefined ? undefined : watch(profile, key).catch(logged('watching a skill'))
      })
      await watching
    },
    'editor.start': reads((profile, skill) => startSkill(profile, skill)),
    'editor.check': reads((profile, draft) => checkDraft(profile, draft)),
    'editor.checkPath': ({ file, others }) => checkNewPath(file, others),
    'editor.addExample': changes(['skills'], async (profile, { name }) => {
      const { EXAMPLES } = await import('#core/features/skill-library/examples.ts')
      return (
        await createSkill(
          profile,
          '',
          Object.entries(EXAMPLES[name]).map(([path, text]) => ({ path, text })),
        )
      ).saved
    }),
    'editor.create': changes(['skills'], async (profile, input) => {
      const { saved, path } = await createSkill(profile, input.category, input.changes, input.acknowledged)
      return { saved, key: keyOf({ path }) }
    }),
    'editor.save': changes(['skills'], async (profile, input) =>
      saveSkill(profile, await findSkill(services, profile, input.key), input.changes, input.acknowledged),
    ),
    'editor.delete': changes(['skills'], async (profile, { key }) =>
      deleteSkill(profile, await findSkill(services, profile, key), await folderOf(services, profile)),
    ),
    'editor.history': reads(async (profile, { key }) =>
      skillHistory(profile, await findSkill(services, profile, key)),
    ),
  }
}
