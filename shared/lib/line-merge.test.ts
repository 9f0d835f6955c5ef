import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeLines, mergeParts, settle } from './line-merge.ts'

const merged = (base, mine, theirs, side) =>
  mergeParts(base, mine, theirs)
    .map((part) => settle(part, side))
    .join('')

test('settling a collision keeps the other changes of both sides', () => {
  const texts = ['a\nb\nc\nd\ne\n', 'A\nA\nb\nmine\nd\ne\n', 'a\nb\ntheirs\nd\nE\n'] as const
  expect(mergeParts(...texts).filter((part) => typeof part !== 'string')).toEqual([
    { mine: 'mine\n', theirs: 'theirs\n', line: 4 },
  ])
  expect(merged(...texts, 'mine')).toBe('A\nA\nb\nmine\nd\nE\n')
  expect(merged(...texts, 'theirs')).toBe('A\nA\nb\ntheirs\nd\nE\n')
  expect(merged(...texts, 'both')).toBe('A\nA\nb\nmine\ntheirs\nd\nE\n')
})

test('a change on one side, or the same on both, merges to itself, and no two lines ever run together', async () => {
  const text = fc
    .tuple(fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', '\n')), fc.constantFrom('', 'd', 'e'))
    .map(([lines, last]) => lines.join('') + last)
  await fc.assert(
    fc.property(text, text, text, (base, one, other) => {
      expect(merged(base, one, base, 'theirs')).toBe(one)
      expect(merged(base, base, one, 'mine')).toBe(one)
      expect(merged(base, one, one, 'both')).toBe(one)
      for (const side of ['mine', 'theirs', 'both'])
        expect(merged(base, one, other, side)).not.toMatch(/\w\w/)
    }),
  )
})

test.each([
  ['other lines', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
  ['the same change twice', 'a\nb\nc\n', 'A\nb\nc\n', 'A\nb\nC\n', undefined],
  ['a line after one that loses its end', 'a\nb\n', 'a\nb', 'a\nb\nc\n', undefined],
])('an unattended merge of %s', (_, base, mine, theirs, result) => {
  expect(mergeLines(base, mine, theirs)).toBe(result)
})
