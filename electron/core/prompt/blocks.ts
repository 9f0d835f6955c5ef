import { INDEX_DESCRIPTION, type Skill } from '#core/skills'
import { compareText, countChars, truncate } from '#shared/lib'
import { formatUsage, serializeEntries, type MemoryTarget } from '#shared/memory'
import type { MemoryFile } from '#shared/memory-editor'
import { termsIn } from '#shared/ranking'

export const INDEX_LIMIT = 20_000
export const MEMORY_HEADER_LINES = 3
const RULE = '═'.repeat(46)
const HEADINGS: Record<MemoryTarget, string> = {
  memory: 'MEMORY (your personal notes)',
  user: 'USER PROFILE (who the user is)',
}

/** `entries` are those that passed the safety scan. The others are only counted. */
export function memoryBlock(file: MemoryFile, entries: string[]): string {
  const withheld = file.entries.length - entries.length
  const note = withheld > 0 ? [`[Left out by the safety scan: ${withheld} of the entries in this file.]`] : []
  const heading = `${HEADINGS[file.target]} [${formatUsage(file.chars, file.limit)}]`
  return [RULE, heading, RULE, serializeEntries([...entries, ...note])].join('\n')
}

const LEAD_IN =
  /^(?:(?:you must )?use (?:this(?: skill)? |it )?(?:only )?(?:when(?:ever)?|for|to|if|any time)|this skill (?:should be used (?:when|for|to)|is for|helps(?: you)?)|this skill)\s+(?:(?:the |a )?user (?:asks|wants|needs)(?: to| for)?\s+|you (?:need|want) to\s+)?/i

/** A description that must be cut first loses what says nothing: its own name, and "Use this skill when". */
function gistOf({ name, description }: Skill): string {
  if (countChars(description) <= INDEX_DESCRIPTION) return description
  const own = new Set(termsIn(name))
  const [, label = '', rest = ''] = /^(.{1,80}?)(?:\s+[—–-]\s+|[:：]\s+)(.+)$/.exec(description) ?? []
  const isLabel = label !== '' && termsIn(label).every((term) => own.has(term))
  const gist = (isLabel ? rest : description).replace(LEAD_IN, '')
  return truncate(gist || description, INDEX_DESCRIPTION, '...')
}

export type IndexDetail = 'descriptions' | 'names' | 'categories'

/** The fullest form of the index that fits. */
export function indexBlock(skills: Skill[]): { text: string; detail: IndexDetail } {
  const groups = [...Map.groupBy(skills, ({ category }) => category)].toSorted(([a], [b]) =>
    compareText(a, b),
  )
  const wrap = (note: string, lines: string[]) =>
    [`# Skill index${note}`, '<available_skills>', ...lines, '</available_skills>'].join('\n')
  const lookUp = '\nThere are too many skills to describe here. Search them with skills_list.'

  // A skill that is its own category would otherwise be named twice.
  const alone = new Set(skills.filter(({ category, folder }) => category === folder))
  const sorted = groups.flatMap(([, members]) => members)
  const shelves = [...Map.groupBy(sorted, (skill) => (alone.has(skill) ? '(no category)' : skill.category))]
  const named = wrap(
    lookUp,
    shelves.map(([category, members]) => `  ${category}: ${members.map(({ ref }) => ref).join(', ')}`),
  )
  // Where not even the names fit, shortening every description would be wasted work.
  if (countChars(named) <= INDEX_LIMIT + lookUp.length) {
    const described = wrap(
      '',
      groups.flatMap(([category, members]) => [
        `  ${category}:`,
        ...members.map((skill) => `    - ${skill.ref}: ${gistOf(skill)}`),
      ]),
    )
    if (countChars(described) <= INDEX_LIMIT) return { text: described, detail: 'descriptions' }
  }
  if (countChars(named) <= INDEX_LIMIT) return { text: named, detail: 'names' }

  let room = INDEX_LIMIT - wrap(lookUp, []).length
  const counted = shelves.map(([category, members]) => `  ${category}: ${members.length} skills`)
  const fitting = counted.filter((line) => (room -= line.length + 1) >= 0)
  return { text: wrap(lookUp, fitting), detail: 'categories' }
}
