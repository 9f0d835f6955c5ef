import { expect, test } from 'vitest'
import { codeOf } from '#testing/changes.ts'
import { patchText } from './patch.ts'

const CODE = 'def f():\n    if x:\n        a()\n    b()\n'
const PATCHED = 'def f():\n    if y:\n        a()\n\n        c()\n    b()\n'
const patched = (text, old_string, new_string) =>
  patchText(text, { old_string, new_string, replace_all: true }, 'f.py')

test.each([
  ['dedented', 'if x:\n    a()\nb()', 'if y:\n    a()\n\n    c()\nb()'],
  ['dedented, with its line end', 'if x:\n    a()\nb()\n', 'if y:\n    a()\n\n    c()\nb()\n'],
  ['indented too far', '      if x:\n          a()', '      if y:\n          a()\n\n          c()'],
  ['quoted from its first word', 'if  x:\n        a()', 'if y:\n        a()\n\n        c()'],
  ['quoted from the middle of a line', 'x:\n    a()', 'y:\n    a()\n\n    c()'],
])('a patch that is %s takes the indentation of the file', (_, old, fresh) => {
  expect(patched(CODE, old, fresh)).toBe(PATCHED)
  expect(patched(CODE.replaceAll('\n', '\r\n'), old, fresh)).toBe(PATCHED.replaceAll('\n', '\r\n'))
})

test('a change to the indent of the first line is kept', () => {
  expect(patched(CODE, '    a()\nb()', 'a()\nb()')).toBe('def f():\n    if x:\n    a()\n    b()\n')
})

test('each match is shifted by its own indent', () => {
  expect(patched('  a\n  b\n\ta\n\tb\n', 'a\nb', 'a\nc')).toBe('  a\n  c\n\ta\n\tc\n')
})

test('prose that is wrapped elsewhere still matches', () => {
  expect(patched('one two\nthree\n', 'one\ntwo three', 'one\n2 three')).toBe('one\n2 three\n')
})

test.each([
  ['flattened', 'if x:\na()\nb()', 'if y:\na()\nb()'],
  ['indented by two', 'if x:\n  a()', 'if x:\n  a()\nc()'],
  ['indented by tabs', '\tif x:\n\t\ta()', '\tif y:\n\t\ta()'],
  ['joined into one line', 'if x: a()', 'if x: a()\nc()'],
  ['shifted past the margin', '        if x:\n            a()', '        if x:\n  a()'],
])('a patch that is %s is refused', async (_, old, fresh) => {
  expect(await codeOf(() => patched(CODE, old, fresh))).toBe('patchIndentation')
})
