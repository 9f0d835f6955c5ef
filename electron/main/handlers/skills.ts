import { shell } from 'electron'
import { loadSettings, type Profile } from '#core/config'
import { setManaged, setProtected } from '#core/features/curator'
import { diagnoseSkill } from '#core/features/doctor'
import {
  listFlagged,
  listSkills,
  movePin,
  overrule,
  previewProject,
  renamePin,
  setEnabled,
  setLocked,
  setPinned,
  setTrusted,
  setVariablesAgreed,
} from '#core/features/skill-library'
import {
  rulesOf,
  currentCatalog,
  listSupportFiles,
  readFrontMatter,
  readSkillFile,
  repositoryOf,
  trustedRepositories,
  usableSkill,
} from '#core/skills'
import { failure } from '#shared/problems'
import type { HandlersFor } from '../router.ts'
import { findSkill, folderOf } from './find-skill.ts'
import type { Services } from './services.ts'

const SWITCHES = {
  enabled: setEnabled,
  locked: setLocked,
  protected: setProtected,
  managed: setManaged,
  variables: setVariablesAgreed,
}
export function handlers(services: Services): HandlersFor<'skills'> {
  const { reads, changes, newChats } = services
  const flaggedIn = async (profile: Profile, sessionId?: string) =>
    listFlagged(profile, await loadSettings(profile), await folderOf(services, profile, sessionId))
  return {
    'skills.list': reads(async (profile, { sessionId }) =>
      listSkills(profile, await loadSettings(profile), await folderOf(services, profile, sessionId)),
    ),
    'skills.read': reads(async (profile, { key, sessionId }) => {
      const skill = await findSkill(services, profile, key, sessionId)
      const source = await readSkillFile(skill.dir)
      return {
        source,
        body: readFrontMatter(source).body,
        files: await listSupportFiles(skill.dir),
        rules: await rulesOf(skill),
      }
    }),
    'skills.reveal': reads(async (profile, { key }) =>
      shell.showItemInFolder((await findSkill(services, profile, key)).path),
    ),
    'skills.diagnose': reads(async (profile, { name, sessionId }) =>
      diagnoseSkill(profile, await loadSettings(profile), {
        name,
        sessionId,
        cwd: await folderOf(services, profile),
      }),
    ),

    'skills.pin': changes(['config'], async (profile, { ref, pinned }) => {
      await setPinned(profile, ref, pinned, await folderOf(services, profile))
    }),
    'skills.renamePin': changes(['config'], (profile, { name, to }) => renamePin(profile, name, to)),
    'skills.movePin': changes(['config'], (profile, { name, position }) => movePin(profile, name, position)),
    'skills.set': changes(['config', 'skills'], async (profile, { key, flag, on }) => {
      await SWITCHES[flag](profile, await findSkill(services, profile, key), on)
    }),
    'skills.choose': changes(['config'], async (profile, { refs }) => {
      const catalog = await currentCatalog(profile, await folderOf(services, profile))
      const chosen = newChats.of(profile.id)
      for (const ref of refs) if (!chosen.skills?.includes(ref)) usableSkill(catalog, ref)
      newChats.choose(profile.id, { skills: refs })
    }),

    'skills.project': reads(async (profile, { sessionId }) =>
      previewProject(profile, await loadSettings(profile), await folderOf(services, profile, sessionId)),
    ),
    'skills.trust': changes(['config'], async (profile, { sessionId, path }) => {
      if ((await repositoryOf(profile, await folderOf(services, profile, sessionId))) !== path)
        throw failure('reviewOutdated')
      await setTrusted(profile, path, true)
    }),
    'skills.flagged': reads((profile, { sessionId }) => flaggedIn(profile, sessionId)),
    'skills.overrule': changes(['config', 'skills'], async (profile, { sessionId, digest }) => {
      const flagged = (await flaggedIn(profile, sessionId)).find((one) => one.digest === digest)
      if (!flagged) throw failure('overruleOutdated')
      await overrule(profile, flagged)
    }),
    'skills.trusted': reads(async (profile) => trustedRepositories(profile, await loadSettings(profile))),
    'skills.untrust': changes(['config'], async (profile, { path }) => {
      await setTrusted(profile, path, false)
    }),
  }
}
