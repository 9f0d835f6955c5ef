import { expect, test } from 'vitest'
import { answerDigit } from './answer-keys.ts'

const press = (held, more = {}) => ({
  code: 'Digit3',
  altKey: held.includes('Alt'),
  ctrlKey: held.includes('Control'),
  metaKey: held.includes('Meta'),
  shiftKey: held.includes('Shift'),
  repeat: false,
  getModifierState: (name) => held.includes(name),
  ...more,
})

test.each([
  [['Alt'], 3, undefined],
  [['Alt', 'Meta'], undefined, 3],
  [['Alt', 'AltGraph', 'Meta'], undefined, 3],
  [['Alt', 'AltGraph'], undefined, undefined],
  [['Alt', 'Control'], undefined, undefined],
  [['AltGraph'], undefined, undefined],
  [['Alt', 'Shift'], undefined, undefined],
  [['Meta'], undefined, undefined],
  [[], undefined, undefined],
])('3 with %j answers %s, and on macOS %s', (held, elsewhere, onMac) => {
  expect([answerDigit(press(held), false), answerDigit(press(held), true)]).toEqual([elsewhere, onMac])
})

test.each([{ repeat: true }, { code: 'Numpad3' }])('%j is no answer', (more) => {
  expect(answerDigit(press(['Alt'], more), false)).toBeUndefined()
})
