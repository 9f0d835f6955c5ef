import { sha256 } from '#core/platform'
import type { Prefix, PrefixSection, ToolDefinition } from '#shared/chat'

export type Part = Pick<PrefixSection, 'kind' | 'name' | 'source'> & { text: string }

const SEPARATOR = '\n\n'

/** Joins the parts once. From here on the prefix is a stored value and is never rendered again. */
export function freeze(parts: Part[], tools: ToolDefinition[]): Prefix {
  let start = 0
  const sections = parts.map(({ text, ...section }): PrefixSection => {
    const placed = { ...section, start, end: start + text.length, sha256: sha256(text) }
    start = placed.end + SEPARATOR.length
    return placed
  })
  // A lone surrogate, from a YAML escape say, would not come back from the database as it went in.
  const system = parts
    .map(({ text }) => text)
    .join(SEPARATOR)
    .toWellFormed()
  return { system, tools, sections, sha256: sha256(JSON.stringify([system, tools])) }
}
