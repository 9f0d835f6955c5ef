import { expect, test } from 'vitest'
import { parseWindowState } from './window-state.ts'

const parse = (stored) => parseWindowState(stored, { spellCheck: false })
const DEFAULTS = {
  theme: 'system',
  keepInTray: true,
  startAtLogin: false,
  notify: true,
  language: 'system',
  spellCheck: false,
  maximized: false,
  zoom: 1,
  folders: [],
  announced: [],
}

test.each([[undefined], [null], ['text'], [[1]]])('%j reads as the defaults', (stored) => {
  expect(parse(stored)).toEqual(DEFAULTS)
})

test('what was saved comes back, with the keys of a newer version', () => {
  const stored = {
    theme: 'dark',
    keepInTray: false,
    startAtLogin: true,
    notify: false,
    language: 'ko',
    spellCheck: true,
    bounds: { x: -10, y: 0, width: 900, height: 600 },
    maximized: true,
    zoom: 1.25,
    profile: 'work',
    folders: [{ profile: 'work', path: '/srv/shop' }],
    announced: ['default/memory/a1'],
    later: { on: true },
  }
  expect(parse(stored)).toEqual(stored)
})

test('a wrong value spoils no other', () => {
  const wrong = {
    theme: 'blue',
    notify: 'no',
    zoom: 9,
    profile: 3,
    bounds: { x: 0, y: 0, width: 1.5 },
    folders: ['/srv/shop', { profile: 'work' }],
    announced: 'a',
  }
  expect(parse({ ...wrong, language: 'fr' })).toEqual({ ...DEFAULTS, language: 'fr' })
})
