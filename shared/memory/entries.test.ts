import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  cleanEntry,
  countEntries,
  formatUsage,
  parseEntries,
  serializeEntries,
  wouldSplit,
} from './entries.ts'

const text = fc.string({
  unit: fc.constantFrom('a', '가', '🙂', ' ', '\n', '\r', '§', '\n§\n', '\u0085', '\uFEFF'),
})

test('entries that would not split read back as themselves, counted in code points', async () => {
  const entry = text.map(cleanEntry).filter((clean) => clean !== '' && !wouldSplit(clean))
  await fc.assert(
    fc.property(fc.uniqueArray(entry), (entries) => {
      const file = serializeEntries(entries)
      expect(parseEntries(file)).toEqual(entries)
      expect(parseEntries(file.replaceAll('\n', '\r\n'))).toEqual(entries)
      expect(countEntries(entries)).toBe(Array.from(file).length)
    }),
  )
})

test('usage is floored and capped', () => {
  expect([formatUsage(1474, 2200), formatUsage(133, 100)]).toEqual([
    '67% — 1,474/2,200 chars',
    '100% — 133/100 chars',
  ])
})
