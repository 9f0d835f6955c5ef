import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueAt } from '#shared/lib/values.ts'
import { setYaml, unsetYaml } from './edit.ts'
import { parseYaml } from './read.ts'

const SKILLS = [
  '',
  'skills:\n',
  'skills: # keep\n',
  'skills: {}\n',
  'skills: ~\n',
  'skills: {auto_load: [a, b], write_approval: on} # keep\n',
  'skills: {auto_load: , x: 1,}\n',
  'skills:\n  auto_load: [a] # keep\n',
  'skills:\n  auto_load: []\n  # keep\n  write_approval: no\n',
  'skills:\n  auto_load:\n  - a # keep\n  - "b"\n  write_approval: yes\n',
  'skills:\n    auto_load:   # keep\n        - a\n\n        - b\n',
  'skills:\n  auto_load: [\n    a, # keep\n    b,\n  ]\n',
  'skills:\n  auto_load:\n    [a, b]\n',
  'skills:\n  auto_load:\n  write_approval:\n',
  'skills:\n  auto_load:\n    -\n    - a\n',
  '"skills":\n  \'auto_load\' : a\n',
  'skills:\n  note: |\n    one\n    # two\n',
  'skills:\n  note: >- # keep\n    one\n    two\n  auto_load: [b]\n',
  'skills:\n  note: |+\n    one\n\n',
  'skills:\n  note: one\n    two\n',
  'skills:\n  note: !!str 12\n',
  'skills:\n  note:\n  - name: a\n    url: b\n  - name: c\n',
]
const OTHERS = [
  '',
  '# mine\n',
  'x: 1 # mine\n\n',
  'x:\n- a: 1\n  b:\n',
  'x: |\n  text\n',
  'x: &v [1]\nxx: *v\n',
  'x:\n',
]

const documents = fc
  .tuple(
    fc.constantFrom('', '---\n', '# mine\n---\n', '%YAML 1.1\n---\n'),
    fc.constantFrom(...OTHERS),
    fc.constantFrom(...SKILLS),
    fc.constantFrom(...OTHERS.map((text) => text.replace(/\bx/g, 'z'))),
    fc.constantFrom('', '...\n'),
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
  )
  .map(([start, above, skills, below, end, lineEnd, terminated]) => {
    const text = start + above + skills + below + end
    return (terminated ? text : text.replace(/\n$/, '')).replaceAll('\n', lineEnd)
  })
const paths = fc
  .constantFrom(
    'skills.auto_load',
    'skills.write_approval',
    'skills.note',
    'skills.config.a',
    'fresh.key',
    'fresh',
  )
  .map((key) => key.split('.'))
const words = fc.constantFrom('a', 'b', 'c', 'off', '1.10', 'a: b', '# x', '', 'http://h:1/v1', '한글')
const values = fc.oneof(
  words,
  fc.string({ unit: 'binary' }),
  fc.boolean(),
  fc.integer(),
  fc.uniqueArray(words, { maxLength: 3 }),
  fc.constant({ k: ['v'] }),
)

const read = (text) => parseYaml(text).value ?? {}
const comments = (text) => text.match(/# (keep|mine)/g) ?? []
const rest = (text) => ['x', 'xx', 'z', 'zx'].map((key) => read(text)[key])

function expectRestKept(before, after) {
  expect(rest(after)).toEqual(rest(before))
  expect(comments(after)).toEqual(comments(before))
  expect(before.includes('\r\n') && /(?<!\r)\n/.test(after)).toBe(false)
}

test('a value that is set reads back, and the rest stays', async () => {
  await fc.assert(
    fc.property(documents, paths, values, (text, path, value) => {
      const edited = setYaml(text, path, value)
      expect(valueAt(read(edited), path)).toEqual(value)
      expectRestKept(text, edited)
    }),
    { numRuns: 1500 },
  )
})

test('a key that is unset is gone, and the rest stays', async () => {
  await fc.assert(
    fc.property(documents, paths, (text, path) => {
      const edited = unsetYaml(text, path)
      expect(valueAt(read(edited), path)).toBeUndefined()
      expectRestKept(text, edited)
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['---\n...\n', '---\na: 1\n...\n'],
  ['# only a comment', '# only a comment\na: 1\n'],
  ['b: |+\n  one\n\n', 'b: |+\n  one\n\na: 1\n'],
  ['a: >- # why\n  one\nb: 2\n', 'a: 1 # why\nb: 2\n'],
  ['a: !!str 12\n', 'a: 1\n'],
  ['a:\n- x # one\n# two\n- z\nb: 2\n', 'a: 1\n# one\n# two\nb: 2\n'],
])('setting a in %j gives %j', (text, edited) => {
  expect(setYaml(text, ['a'], 1)).toBe(edited)
})

test('an edit that would reach further through an anchor is refused', () => {
  expect(() => setYaml('a: &x {k: 1}\nb: *x\n', ['a', 'k'], 2)).toThrow('anchor')
})

test('an item that is replaced keeps its comment', () => {
  expect(setYaml('pins:\n  - a # first\n  - relase # ours\n  - c\n', ['pins'], ['a', 'release', 'c'])).toBe(
    'pins:\n  - a # first\n  - release # ours\n  - c\n',
  )
})
