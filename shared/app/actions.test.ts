import { expect, test } from 'vitest'
import { firstSpoken } from '#shared/i18n/languages.ts'
import { actionForKey } from './actions.ts'

const CTRL = { ctrlKey: true, metaKey: false, altKey: false, shiftKey: false }

test.each([
  ['US', { key: 'k', code: 'KeyK' }, 'palette'],
  ['Caps Lock', { key: 'N', code: 'KeyN' }, 'newChat'],
  ['Korean', { key: 'ㅏ', code: 'KeyK' }, 'palette'],
  ['French digit', { key: 'é', code: 'Digit2' }, 'memory'],
  ['French slash', { key: '/', code: 'Period', shiftKey: true }, 'shortcuts'],
  ['Dvorak', { key: 't', code: 'KeyK' }, undefined],
  ['Shift', { key: 'K', code: 'KeyK', shiftKey: true }, undefined],
  ['AltGr', { key: '~', code: 'Digit2', altKey: true }, undefined],
])('shortcuts follow the keyboard: %s', (_, press, action) => {
  expect(actionForKey({ ...CTRL, ...press }, false)).toBe(action)
  expect(actionForKey({ ...CTRL, ...press }, true)).toBeUndefined()
})

test('the system language is the first one that has a catalogue', () => {
  expect([['de-DE', 'fr-CA', 'en'], ['ko_KR.UTF-8'], ['kok-IN'], []].map(firstSpoken)).toEqual([
    'fr',
    'ko',
    'en',
    'en',
  ])
})
