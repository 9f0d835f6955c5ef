import { loadCatalog } from '#core/skills'
import type { SkillTrial } from '#shared/memory-editor'
import { queryOf, wordsFor } from '#shared/ranking'
import { MOST_SKILLS } from './for-message.ts'
import { offerCatalog, pickSkills, skillIndex, type Asked } from './pick.ts'

const MOST_ABOVE = 5

/** "Would it be found?" */
export async function trySkill(asked: Asked, ref: string): Promise<SkillTrial> {
  const { profile, settings, cwd, text } = asked
  await offerCatalog(asked, await loadCatalog(profile, settings, cwd))
  const index = await skillIndex(asked)
  const ranked = index.search(queryOf(text))
  const at = ranked.findIndex(({ item }) => item.ref === ref)
  return {
    isRecalled: (await pickSkills(asked, MOST_SKILLS)).some(({ item }) => item.ref === ref),
    isIndexed: index.items.some((item) => item.ref === ref),
    rank: at < 0 ? undefined : at + 1,
    words: wordsFor(text, ranked[at]?.terms ?? []),
    above: ranked
      .slice(0, Math.min(MOST_ABOVE, at < 0 ? MOST_SKILLS : at))
      .map(({ item, terms }) => ({ name: item.ref, words: wordsFor(text, terms) })),
  }
}
