import { expect, test } from 'vitest'
import { factsIn } from './import-text.ts'

const WRAPPED = 'She has been running the billing team since last spring, and\nwants short answers.'

test.each([
  [
    '## Allergies\n- Peanuts\n- Tree nuts\n## Habits\n- Drinks tea',
    ['Allergies: Peanuts', 'Allergies: Tree nuts', 'Drinks tea'],
  ],
  [`${WRAPPED}\n\n- Drinks tea`, [WRAPPED.replace('\n', ' '), 'Drinks tea']],
  ['| Tea | daily |\n|---|:-:|\n| Wine | never |', ['| Tea | daily |', '| Wine | never |']],
  ['[\n  "Drinks tea",\n  "In Lyon"\n]', ['Drinks tea', 'In Lyon']],
  ['{"memories": [{"id": "a", "content": "Drinks tea", "tags": ["food"]}]}', ['Drinks tea']],
  ['Here it is:\n\n```json\n["Drinks tea", "In Lyon"]\n```\n', ['Drinks tea', 'In Lyon']],
  [
    'Drinks tea\n\nAlso: \n```json \n["In Lyon"]\n```\nHas a cat\n```\n["Runs"]\n```',
    ['Drinks tea', 'In Lyon', 'Has a cat', 'Runs'],
  ],
  ['Drinks tea\n\nUses this:\n```json\n{"tabs": true}\n```', ['Drinks tea', 'Uses this:\n{"tabs": true}']],
  ['// Exported today\n["Drinks tea", "In Lyon",]', ['Drinks tea', 'In Lyon']],
  ['- Drinks tea\n\n```\n{"tabs": true}\n```', ['Drinks tea', '{"tabs": true}']],
  ['{"version": 1}', []],
  ['[2026-01-02] Drinks tea', ['[2026-01-02] Drinks tea']],
])('%j', async (text, facts) => {
  expect(await factsIn(text)).toEqual(facts)
})
