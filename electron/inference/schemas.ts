// The grammar that constrains a call makes every property required, so an optional one may be null instead.
import type { ChatModelFunctions, GbnfJsonSchema } from 'node-llama-cpp'
import type { ToolDefinition } from '#shared/chat'
import { isRecord, namesOf, textOf, valueAt } from '#shared/lib'

const SCALARS = ['string', 'number', 'integer', 'boolean'] as const

function propertiesOf(schema: unknown): [string, unknown][] {
  const properties = valueAt(schema, ['properties'])
  return isRecord(properties) ? Object.entries(properties) : []
}

function constraintOf(schema: unknown): GbnfJsonSchema {
  const [type, choices] = [valueAt(schema, ['type']), valueAt(schema, ['enum'])]
  if (Array.isArray(choices)) return { enum: choices.map(textOf) }
  if (type === 'array') return { type, items: constraintOf(valueAt(schema, ['items'])), minItems: 1 }
  if (type !== 'object') return { type: SCALARS.find((scalar) => scalar === type) ?? 'string' }

  const required = namesOf(valueAt(schema, ['required']))
  const properties = propertiesOf(schema).map(([name, property]): [string, GbnfJsonSchema] => {
    const constraint = constraintOf(property)
    const description = textOf(valueAt(property, ['description']))
    return [
      name,
      {
        ...(required.includes(name) ? constraint : { oneOf: [constraint, { type: 'null' }] }),
        ...(description && { description }),
      },
    ]
  })
  return { type, properties: Object.fromEntries(properties) }
}

export function functionsOf(tools: ToolDefinition[]): ChatModelFunctions {
  return Object.fromEntries(
    tools.map(({ name, description, parameters }) => [
      name,
      { description, params: constraintOf(parameters) },
    ]),
  )
}

/** Fills an earlier call's omitted arguments with null, so that the model sees the form the grammar requires. */
export function withNulls(value: unknown, schema: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withNulls(item, valueAt(schema, ['items'])))
  if (!isRecord(value)) return value
  const known = Object.fromEntries(
    propertiesOf(schema).map(([name, property]) => [name, withNulls(value[name] ?? null, property)]),
  )
  return { ...known, ...value, ...known }
}
