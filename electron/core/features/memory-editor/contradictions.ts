import { z } from 'zod'
import { loadSettings, type Profile, type Settings } from '#core/config'
import { loadCatalog, readSkillFile, resolveAll, type Skill } from '#core/skills'
import { oneLine, truncate } from '#shared/lib'
import { entriesNotIn } from '#shared/memory'
import type { Contradictions, Hint } from '#shared/memory-editor'
import { phrase } from '#shared/problems'
import { consult } from './consult.ts'
import { distinctHints } from './hint-rules.ts'
import { wordsOf } from './likeness.ts'
import { allEntries, memoryOverview } from './overview.ts'

const SKILL_BUDGET = 60_000
const MAX_SKILL_CHARS = 12_000

const INSTRUCTIONS = `You check an assistant's memory for contradictions: an entry that cannot be true, or be followed, together with another entry or with a skill. Mere overlap is none. The form is:
{"contradictions": [{"entry": the entry's id, "quote": "the words that contradict it, copied exactly from the other entry or the skill", "why": "one sentence, in the entry's language"}]}`

const schema = z.object({
  contradictions: z.array(z.object({ entry: z.coerce.number(), quote: z.string(), why: z.string() })),
})

/** Has the model look for contradictions. One whose quotation is nowhere to be found is dropped. */
export async function findContradictions(profile: Profile): Promise<Contradictions> {
  const settings = await loadSettings(profile)
  const { files, withheld } = await memoryOverview(profile)
  const entries = entriesNotIn(
    allEntries(files),
    withheld.map(({ entry }) => entry),
  )
  const { skills, total } = await likeliestSkills(profile, settings, entries)
  const coverage = { skillsRead: skills.length, skillsTotal: total }
  if (entries.length === 0) return { hints: [], ...coverage }

  const hints = await consult(profile, settings, {
    instructions: INSTRUCTIONS,
    material: { entries: entries.map((text, id) => ({ id, text })), skills },
    schema,
    use: ({ contradictions }) =>
      contradictions.flatMap(({ entry: id, quote, why }): Hint[] => {
        const entry = entries[id]
        const text = oneLine(quote)
        const holdsQuote = (source: string) => text !== '' && oneLine(source).includes(text)
        const skill = skills.find((candidate) => holdsQuote(candidate.text))
        if (entry === undefined || !(skill || entries.some((other) => other !== entry && holdsQuote(other))))
          return []
        const note = skill
          ? phrase('hintContradictsSkill', { name: skill.name, text, why })
          : phrase('hintContradictsEntry', { text, why })
        return [{ entry, kind: 'contradiction', note }]
      }),
  })
  return { hints: distinctHints(hints), ...coverage }
}

/** As many skills as the budget allows: pinned ones first, then those most similar to memory. */
async function likeliestSkills(profile: Profile, settings: Settings, entries: string[]) {
  const catalog = await loadCatalog(profile, settings)
  const pinned = resolveAll(catalog, settings.config.skills.auto_load)
  const vocabulary = new Set(
    entries.flatMap(wordsOf).filter((word) => word.length > 3 || /\P{ASCII}/u.test(word)),
  )
  const score = (skill: Skill) =>
    pinned.includes(skill)
      ? 1000
      : new Set(wordsOf(`${skill.name} ${skill.description}`)).intersection(vocabulary).size
  const ranked = catalog.skills
    .filter(({ blocked }) => !blocked)
    .map((skill) => ({ skill, score: score(skill) }))
    .toSorted((a, b) => b.score - a.score)

  const skills: { name: string; text: string }[] = []
  let room = SKILL_BUDGET
  for (const { skill } of ranked) {
    const text = truncate(await readSkillFile(skill.dir), MAX_SKILL_CHARS)
    if ((room -= text.length) < 0) break
    skills.push({ name: skill.name, text })
  }
  return { skills, total: ranked.length }
}
