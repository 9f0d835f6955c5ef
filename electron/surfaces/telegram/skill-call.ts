import { loadSettings, type Profile } from '#core/config'
import { loadCatalog } from '#core/skills'

/** A command in Telegram has no hyphen, so `/release_notes` calls release-notes, unless a skill has that very name. */
export async function withSkillName(profile: Profile, text: string): Promise<string> {
  const typed = /^\/(\w+)(?=\s|$)/.exec(text)?.[1]
  if (!typed?.includes('_')) return text
  const catalog = await loadCatalog(profile, await loadSettings(profile, { source: 'telegram' }))
  const name = typed.replaceAll('_', '-')
  return !catalog.resolve(typed).ok && catalog.resolve(name).ok ? text.replace(typed, name) : text
}
