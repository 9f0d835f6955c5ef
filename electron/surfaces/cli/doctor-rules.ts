import type { Profile, Settings } from '#core/config'
import { loadCatalog, rulesOf } from '#core/skills'
import type { Row } from './doctor-protection.ts'

/** One row for each skill that has a rules file. */
export async function ruleRows(profile: Profile, settings: Settings): Promise<Row[]> {
  const rows: Row[] = []
  for (const skill of (await loadCatalog(profile, settings, process.cwd())).skills) {
    const found = await rulesOf(skill)
    if (found)
      rows.push({
        id: `rules:${skill.ref}`,
        question: `Can the rules of ${skill.ref} be enforced?`,
        ok: !found.problem,
        answer:
          found.problem?.message ??
          `Yes: ${found.rules.map(({ name }) => name).join(', ') || 'it has none'}.`,
        fix: found.problem?.fix ?? null,
      })
  }
  return rows
}
