import { defaultFolder, loadSettings, type Profile } from '#core/config'
import { keyOf } from '#core/features/skill-library'
import { getSession } from '#core/sessions'
import { currentCatalog, type Skill } from '#core/skills'
import { failure } from '#shared/problems'
import type { Services } from './services.ts'

/** A chat's working folder. Without a session, that of the profile's new chat. */
export async function folderOf(
  { newChats }: Services,
  profile: Profile,
  sessionId?: string,
): Promise<string> {
  if (sessionId) return (await getSession(profile, sessionId)).cwd
  return newChats.of(profile.id).cwd ?? defaultFolder(profile, await loadSettings(profile))
}

/** The skill that the window names by its key. */
export async function findSkill(
  services: Services,
  profile: Profile,
  key: string,
  sessionId?: string,
): Promise<Skill> {
  const cwd = await folderOf(services, profile, sessionId)
  const { skills } = await currentCatalog(profile, cwd)
  const skill = skills.find((candidate) => keyOf(candidate) === key)
  if (!skill) throw failure('skillGone')
  return skill
}
