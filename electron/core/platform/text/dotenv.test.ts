import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDotenv, setDotenv, unsetDotenv } from './dotenv.ts'

test('reads what python-dotenv reads, and names the first bad line', () => {
  const text =
    '# c\r\nexport A = 1 # c\nB="x\\n\\"y"\nC=\'a # b\'\nD=a#b\nE=\nnonsense here\nF="two\nlines"\nG=C:\\new'
  expect(parseDotenv(text)).toEqual({
    values: { A: '1', B: 'x\n"y', C: 'a # b', D: 'a#b', E: '', F: 'two\nlines', G: 'C:\\new' },
    firstBadLine: 7,
  })
})

test('a value that is set reads back, and the others stay', async () => {
  const line = fc.constantFrom(
    '',
    '# note',
    'KEY=old',
    'export KEY="a b" # c',
    'KEY= # c',
    "KEY='x'#c",
    'KEY=',
    'B=2',
    'C="x\ny"',
    'junk',
  )
  const texts = fc.tuple(fc.array(line), fc.constantFrom('\n', '\r\n')).map(([lines, end]) => lines.join(end))
  const values = fc.string({ unit: fc.constantFrom(...'an \t#"\'\\=$é'.split('')) })
  await fc.assert(
    fc.property(texts, values, (text, value) => {
      const { KEY: _, ...others } = parseDotenv(text).values
      const edited = setDotenv(text, 'KEY', value)
      expect(parseDotenv(edited).values).toEqual({ ...others, KEY: value })
      expect(parseDotenv(unsetDotenv(edited, 'KEY')).values).toEqual(others)
    }),
    { numRuns: 1000 },
  )
})
