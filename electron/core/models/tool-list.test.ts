import { expect, test } from 'vitest'
import { toolList } from './tool-list.ts'

const listed = (parameters) => toolList([{ name: 'plant', description: 'Plant a bed.', parameters }])

test('a tool is listed with what each argument takes, and which may be left out', () => {
  const rows = {
    type: 'array',
    items: { type: 'object', properties: { seed: { type: 'string' } }, required: ['seed'] },
  }
  const properties = {
    soil: { type: 'string', enum: ['clay', 'sand'] },
    depth: { type: 'integer', description: 'In cm.' },
    rows,
    more: {},
  }
  expect(listed({ type: 'object', properties, required: ['soil'] })).toBe(
    '- plant: Plant a bed.\n  arguments: {"soil": "clay"|"sand", "depth"?: integer (In cm.), "rows"?: [{"seed": string}], "more"?: any}',
  )
})

test('the items of a list keep their description', () => {
  const seeds = { type: 'array', description: 'To sow.', items: { type: 'string', description: 'In Latin.' } }
  expect(listed({ type: 'object', properties: { seeds } })).toContain(
    '{"seeds"?: [string (In Latin.)] (To sow.)}',
  )
})

test.each([
  { anyOf: [{ type: 'string' }, { type: 'null' }] },
  { type: 'integer', minimum: 1 },
  { type: ['string', 'null'] },
])('what the list has no words for stays as it was written: %j', (schema) => {
  expect(listed({ type: 'object', properties: { depth: { ...schema, description: 'In cm.' } } })).toContain(
    `{"depth"?: ${JSON.stringify(schema)} (In cm.)}`,
  )
})
