import { expect, test } from 'vitest'
import { draftPrefix } from '#core/agent/open-session.ts'
import { loadSettings } from '#core/config/settings.ts'
import { countChars } from '#shared/lib/text.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { INDEX_LIMIT } from './blocks.ts'

async function indexOf(files) {
  const { profile } = scratchHome(files)
  const { prefix, opening } = await draftPrefix(profile, await loadSettings(profile))
  return {
    text: prefix.system.slice(prefix.sections.at(-1).start),
    warnings: opening.warnings.map(({ code }) => code),
  }
}

function many(count, { description = 'd'.repeat(60), categories = 2 } = {}) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => {
      const name = `skill-${at}-`.padEnd(60, 'x')
      return [
        `skills/${`shelf-${at % categories}-`.padEnd(50, 'y')}/${name}/SKILL.md`,
        skillText(name, 'Body', description),
      ]
    }),
  )
}

test('a description is one line, cut at 60 characters', async () => {
  const { text } = await indexOf({
    'skills/c/a/SKILL.md': skillText('a', 'Body', 'x'.repeat(60)),
    'skills/c/b/SKILL.md': skillText('b', 'Body', '🙂'.repeat(61)),
    'skills/c/c/SKILL.md': skillText('c', 'Body', '|\n  One\n  two'),
  })
  expect(text.split('\n').slice(2, -1)).toEqual([
    '  c:',
    `    - a: ${'x'.repeat(60)}`,
    `    - b: ${'🙂'.repeat(57)}...`,
    '    - c: One two',
  ])
})

test.each([
  ['descriptions', many(150), [], /xx: d{60}\n/],
  ['descriptions, counted in characters', many(150, { description: '🙂'.repeat(60) }), [], /xx: 🙂/],
  ['names', many(170), ['indexNamesOnly'], /skills_list.*xx, skill-/s],
  ['categories', many(340), ['indexCategoriesOnly'], /skills_list.*yy: 170 skills/s],
  ['as many categories as fit', many(400, { categories: 400 }), ['indexCategoriesOnly'], /skills_list/],
])('the index holds %s', async (_, files, warnings, pattern) => {
  const index = await indexOf(files)
  expect(index.warnings).toEqual(warnings)
  expect(index.text).toMatch(pattern)
  expect(countChars(index.text)).toBeLessThanOrEqual(INDEX_LIMIT)
})
