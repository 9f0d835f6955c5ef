// A server's request for input, as the fields of a form.
import { z } from 'zod'
import type { FormField } from '#shared/permissions'

const titled = z.array(z.object({ const: z.string(), title: z.string().optional() })).optional()
const options = {
  enum: z.array(z.string()).optional(),
  enumNames: z.array(z.string()).optional(),
  oneOf: titled,
  anyOf: titled,
}
const requested = z.object({
  required: z.array(z.string()).default([]),
  properties: z.record(
    z.string(),
    z.object({
      ...options,
      type: z.string(),
      title: z.string().optional(),
      description: z.string().optional(),
      default: z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).optional(),
      items: z.object(options).optional(),
    }),
  ),
})

const TYPES: Record<string, FormField['type']> = {
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  array: 'several',
}

export function fieldsOf(schema: unknown): FormField[] {
  const { properties, required } = requested.parse(schema)
  return Object.entries(properties).map(([name, field]) => {
    const { enum: values, enumNames, oneOf, anyOf } = field.items ?? field
    const choices =
      (oneOf ?? anyOf)?.map(({ const: value, title }) => ({ value, label: title ?? value })) ??
      values?.map((value, at) => ({ value, label: enumNames?.[at] ?? value }))
    return {
      name,
      label: field.title ?? name,
      hint: field.description,
      type: TYPES[field.type] ?? 'text',
      choices,
      isRequired: required.includes(name),
      initial: field.default,
    }
  })
}
