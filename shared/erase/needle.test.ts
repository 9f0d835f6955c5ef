import { expect, test } from 'vitest'
import { Needle } from './needle.ts'
import { redactValue } from './redact-value.ts'

test.each([
  ['door code', 'The DOOR\r\n  code.', 'The [erased].'],
  [
    'say "é"\nnow',
    JSON.stringify(JSON.stringify('I say "é"\nnow')),
    JSON.stringify(JSON.stringify('I [erased]')),
  ],
  ['비밀 é🙂', String.raw`a \ube44\ubc00 \u00C9\ud83d\ude42 b`, 'a [erased] b'],
  ['café', 'cafe\u0301 cafe', '[erased] cafe'],
  [String.raw`C:\new\key`, String.raw`"C:\\new\\key"`, '"[erased]"'],
  ['code is tango.', 'The code is **tango**.', 'The [erased]'],
  ['a.*(b', 'a.*(b axx(b', '[erased] axx(b'],
  ['The door code is tango', 'Add: The door code is ta… ok', 'Add: [erased]… ok'],
  ['The door code is tango', 'The door code is new…', 'The door code is new…'],
  ['erase', '[erased] erase', '[erased] [erased]'],
])('%j in %j', (text, haystack, left) => expect(new Needle(text).redact(haystack)).toBe(left))

test('a text of any length is found', () => {
  const text = 'Un mot, 한 단어. '.repeat(3000).trim()
  expect(new Needle(text).redact(`<${text}>`)).toBe('<[erased]>')
})

test("the app's own fields stay, but not a tool's arguments", () => {
  const calls = [{ id: '4711', name: 'a4711', input: { id: 4711, 4711: { kind: '4711' } } }]
  expect(redactValue({ role: 'assistant', text: '4711', calls, carried: {} }, new Needle('4711'))).toEqual({
    role: 'assistant',
    text: '[erased]',
    calls: [{ id: '4711', name: 'a4711', input: { id: '[erased]', '[erased]': { kind: '[erased]' } } }],
  })
})
