// A call's arguments as they were meant. Models send lists and numbers as strings, and null for what they leave out.
import { isRecord, parseJson, valueAt, type Json } from '#shared/lib'

const IS_OF_TYPE: Record<string, ((value: unknown) => boolean) | undefined> = {
  array: Array.isArray,
  object: isRecord,
  number: Number.isFinite,
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
}

function repair(value: Json, schema: unknown): Json {
  const type = String(valueAt(schema, ['type']))
  if (type === 'string') return typeof value === 'number' ? String(value) : value
  const source = typeof value === 'string' && (type === 'boolean' ? value.toLowerCase() : value)
  const meant: Json = source && IS_OF_TYPE[type]?.(parseJson(source)) ? JSON.parse(source) : value
  if (Array.isArray(meant)) return meant.map((item) => repair(item, valueAt(schema, ['items'])))
  if (typeof meant !== 'object' || meant === null) return meant
  return type === 'array' ? [repair(meant, valueAt(schema, ['items']))] : repairArguments(meant, schema)
}

/** What cannot be read by the schema stays as it is, for the tool to refuse. */
export function repairArguments(input: Record<string, Json>, schema: unknown): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(input)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, repair(value, valueAt(schema, ['properties', name]))]),
  )
}
