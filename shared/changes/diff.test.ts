import { applyPatch } from 'diff'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffRows, markWords, withoutHunks } from './diff.ts'
import { unifiedDiff } from './unified-diff.ts'

const lines = fc
  .array(fc.constantFrom('a', 'b', 'c', 'd', ''), { maxLength: 20, size: 'max' })
  .map((all) => all.join('\n'))
const entries = fc.uniqueArray(fc.constantFrom('a', 'b', 'c\nd', 'e § f')).map((all) => all.join('\n§\n'))
const filesOf = (kind, text) =>
  fc.record({ before: text, after: text }).map((sides) => ({ kind, label: 'f', path: 'f', ...sides }))
const files = fc.oneof(filesOf('text', lines), filesOf('memory', entries))

test('declining every hunk gives the old text, and none the new', async () => {
  await fc.assert(
    fc.property(files, (file) => {
      expect(withoutHunks(file, new Set())).toBe(file.after)
      expect(withoutHunks(file, new Set(diffRows(file).map(({ hunk }) => hunk)))).toBe(file.before)
    }),
  )
})

test('declining some hunks keeps exactly the rows shown for the choice', async () => {
  await fc.assert(
    fc.property(files, fc.uniqueArray(fc.nat(4)), (file, declined) => {
      const kept = diffRows(file).filter(
        ({ kind, hunk }) => kind !== (declined.includes(hunk) ? 'added' : 'removed'),
      )
      const text =
        file.kind === 'memory'
          ? kept.map((row) => row.text).join('\n§\n')
          : kept.map((row) => row.text + (row.unterminated ? '' : '\n')).join('')
      expect(withoutHunks(file, new Set(declined))).toBe(text)
    }),
  )
})

test('a unified diff applies', async () => {
  await fc.assert(
    fc.property(filesOf('text', lines), (file) => {
      expect(applyPatch(file.before, `${unifiedDiff(file)}\n`)).toBe(file.after)
    }),
  )
})

test('a huge rewrite is shown whole', () => {
  const text = (mark) => Array.from({ length: 3000 }, (_, n) => `${mark}${n}\n`).join('')
  expect(diffRows({ kind: 'text', before: text('a'), after: text('b') })).toHaveLength(6000)
})

test('words are marked only in lines that are alike', () => {
  expect(markWords('Use port 80', 'Use port 81').after.filter(({ changed }) => changed)).toEqual([
    { text: '81', changed: true },
  ])
  expect(markWords('one thing', 'quite another')).toBeUndefined()
})
