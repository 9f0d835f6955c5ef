import { z } from 'zod'
import type { ToolDefinition } from '#shared/chat'
import { isRecord } from '#shared/lib'

type Schema = z.core.JSONSchema.JSONSchema

/** Only what tells a model how to call. Limits and nulls would cost tokens in every request, and some providers refuse them. */
function trimmed(given: Schema): Schema {
  const { type, enum: values, description, items, properties, required } = { ...given.anyOf?.[0], ...given }
  const listed = Object.entries(properties ?? {}).flatMap(([name, field]) =>
    typeof field === 'object' && !field.deprecated ? [[name, trimmed(field)]] : [],
  )
  return {
    type: [type].flat()[0],
    enum: values,
    description,
    items: isRecord(items) ? trimmed(items) : undefined,
    properties: properties && Object.fromEntries(listed),
    required,
  }
}

export const jsonSchemaOf = (input: z.ZodType): ToolDefinition['parameters'] =>
  JSON.parse(JSON.stringify(trimmed(z.toJSONSchema(input, { io: 'input' }))))
