import { expect, test } from 'vitest'
import { phrases } from './en/phrases.ts'
import { problems } from './en/problems.ts'
import { ui } from './en/ui.ts'
import * as fr from './fr/index.ts'
import * as ko from './ko/index.ts'

const PLURAL = /_(zero|one|other)$/

function flatten(catalogue, path = ''): [string, string][] {
  if (typeof catalogue === 'string') return [[path, catalogue]]
  return Object.entries(catalogue).flatMap(([key, value]) => flatten(value, path ? `${path}.${key}` : key))
}

const english = new Map(flatten({ ui, phrases, problems }))

/** A singular may spell its number out, and so leave `count` out. */
function slotsOf(key, text) {
  const slots = new Set<string>(text.match(/\{\{.*?\}\}/g))
  return [...slots].filter((slot) => !(/_(zero|one)$/.test(key) && slot.startsWith('{{count'))).toSorted()
}

test.each([
  ['fr', fr],
  ['ko', ko],
])('%s has every text, with the same placeholders', (language, catalogue) => {
  const translated = new Map(flatten({ ...catalogue }))
  const forms = new Set<string>([
    'zero',
    ...new Intl.PluralRules(language).resolvedOptions().pluralCategories,
  ])
  const needed = [...english.keys()].filter((key) => forms.has(PLURAL.exec(key)?.[1] ?? 'other'))
  expect([...translated.keys()].toSorted()).toEqual(needed.toSorted())

  const shape = (texts) => needed.map((key) => [key, texts.get(key) === '', ...slotsOf(key, texts.get(key))])
  expect(shape(translated)).toEqual(shape(english))
})
