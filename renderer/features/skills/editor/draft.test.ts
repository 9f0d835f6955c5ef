import { expect, test } from 'vitest'
import { afterSaving, reconcile, shownFiles, withChange } from './draft.ts'

const onDisk = (text, path = 'a.md') => ({ path, version: `v:${text}`, bytes: text.length, text })
const edited = (base, text) => ({ path: 'a.md', origin: onDisk(base), text })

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
