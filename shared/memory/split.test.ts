import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { proposeSplit } from './split.ts'

test.each([
  ['Uses npm§\nLikes tea', ['Uses npm', 'Likes tea']],
  ['Uses npm\n§ Likes tea', ['Uses npm', 'Likes tea']],
  ['- Uses npm\n- Likes tea', ['Uses npm', 'Likes tea']],
  ['# Tools\n- npm\n- Go\n\n# Food\nTea', ['Tools: npm', 'Tools: Go', 'Food: Tea']],
  ['# Deploy\n1. Build\n2. Ship\n# Food\nTea', ['Deploy: 1. Build\n2. Ship', 'Food: Tea']],
  ['# Me\nNever use:\n- yarn\n- bun\n\nLikes tea', ['Me: Never use:\n- yarn\n- bun', 'Me: Likes tea']],
])('splits %j', (entry, parts) => expect(proposeSplit(entry)).toEqual(parts))

test.each([
  'Uses npm',
  'see § 12',
  'Lease\n§ 12 applies',
  'Never use:\n- yarn\n- bun',
  '1. Build\n2. Ship',
  '```\n# a\nb\n```',
])('leaves %j whole', (entry) => expect(proposeSplit(entry)).toBeUndefined())

const words = (text) => new Set(text.match(/[\p{L}\p{N}]+/gu))

test('no word is lost', async () => {
  const line = fc.tuple(
    fc.constantFrom('', '\n', '- ', '* ', '# ', '## ', '7. ', '  - ', '§ '),
    fc.constantFrom('', '', '', ':', '§'),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1 }), async (lines) => {
      const entry = lines
        .map(([start, end], index) => `${start}말${index}${end}`)
        .join('\n')
        .trim()
      expect(words((proposeSplit(entry) ?? [entry]).join(' '))).toEqual(words(entry))
    }),
    { seed: 7, numRuns: 500 },
  )
})
