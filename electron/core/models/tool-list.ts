// Tools as a list that a model reads. Given JSON Schema, a small model confuses their names and arguments.
import type { ToolDefinition } from '#shared/chat'
import { namesOf, recordOf, textOf } from '#shared/lib'

function typeOf(schema: unknown): string {
  const { type, enum: choices, items, properties, required, description: _, ...others } = recordOf(schema)
  // An MCP server may use any keyword, and none is lost.
  if (Object.keys(others).length > 0 || (type !== undefined && typeof type !== 'string'))
    return JSON.stringify({ ...recordOf(schema), description: undefined })
  if (Array.isArray(choices)) return choices.map((choice) => JSON.stringify(choice)).join('|')
  if (type === 'array') return `[${described(items)}]`
  if (!properties) return type ?? 'any'
  const fields = Object.entries(recordOf(properties)).map(([name, field]) => {
    const mark = namesOf(required).includes(name) ? '' : '?'
    return `${JSON.stringify(name)}${mark}: ${described(field)}`
  })
  return `{${fields.join(', ')}}`
}

function described(schema: unknown): string {
  const about = textOf(recordOf(schema).description)
  return typeOf(schema) + (about && ` (${about})`)
}

export const toolList = (tools: ToolDefinition[]) =>
  tools
    .map(
      ({ name, description, parameters }) => `- ${name}: ${description}\n  arguments: ${typeOf(parameters)}`,
    )
    .join('\n')
