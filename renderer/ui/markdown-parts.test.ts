import { expect, test } from 'vitest'
import { streamedParts } from './markdown-parts.ts'

test.each([
  ['paragraphs', '', 'A paragraph of words.\n\n', /^A paragraph/],
  ['one code block', '```ts\n', 'const a = 1\n\n', /^```ts\n/],
  ['one table', '| A | B |\n|---|---|\n', '| one | two |\n', /^\| A \| B \|\n\|---/],
])('a long reply of %s has short parts that stand alone, and stay as it grows', (_, head, line, start) => {
  const text = head + line.repeat(5000)
  const parts = streamedParts(text)
  expect(parts.filter((part) => part.length > 3100 || !start.test(part))).toEqual([])
  expect(parts.join('\n').split(line.trim())).toHaveLength(5001)
  const earlier = streamedParts(text.slice(0, 20_003)).slice(0, -1)
  expect(parts.slice(0, earlier.length)).toEqual(earlier)
})
