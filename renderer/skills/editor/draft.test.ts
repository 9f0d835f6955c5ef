import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { afterSaving, reconcile, shownFiles, withChange } from './draft.ts'
import { mergeParts, settle } from './merge.ts'

const onDisk = (text, path = 'a.md') => ({ path, version: `v:${text}`, bytes: text.length, text })
const edited = (base, text) => ({ path: 'a.md', origin: onDisk(base), text })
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

test('a draft follows the disk without losing a word', () => {
  const draft = edited('a\nb\nc\n', 'A\nb\nc\n')
  expect(reconcile([draft], [onDisk('a\nb\nC\n')])).toEqual([
    { ...edited('a\nb\nC\n', 'A\nb\nC\n'), outside: 'merged' },
  ])
  expect(reconcile([draft], [onDisk('A\nb\nc\n')])).toEqual([])
  expect(reconcile([draft], [])).toEqual([{ path: 'a.md', text: draft.text, outside: 'deleted' }])

  const colliding = reconcile([draft], [onDisk('x\nb\nc\n')])
  expect(colliding).toEqual([{ ...draft, outside: 'collides' }])
  expect(reconcile(colliding, [draft.origin])).toEqual([draft])
  expect(reconcile([{ path: 'a.md', text: 'mine' }], [onDisk('theirs')])).toMatchObject([
    { text: 'mine', outside: 'collides' },
  ])
})

test('an edit survives in a file that is marked for removal, changes on disk, and is kept after all', () => {
  const [draft] = reconcile([{ ...edited('a\nb\nc\n', 'A\nb\nc\n'), removed: true }], [onDisk('a\nb\nC\n')])
  expect(draft).toMatchObject({ removed: true, text: 'A\nb\nC\n' })
})

test('what is typed during a save stays as a draft', () => {
  const left = afterSaving([edited('a', 'abc')], [edited('a', 'ab')])
  expect(reconcile(left, [onDisk('ab')])).toEqual([edited('ab', 'abc')])
  expect(afterSaving([edited('a', 'ab')], [edited('a', 'ab')])).toEqual([])
})

test('a file that is renamed back is no draft, and a rename follows the disk', () => {
  const disk = [onDisk('a')]
  const renamed = withChange([], shownFiles([], disk)[0], { path: 'b.md' })
  expect(shownFiles(renamed, disk).map(({ path }) => path)).toEqual(['b.md'])
  expect(withChange(renamed, renamed[0], { path: 'a.md' })).toEqual([])
  expect(reconcile(renamed, [onDisk('new')])).toEqual([{ path: 'b.md', origin: onDisk('new') }])
})
