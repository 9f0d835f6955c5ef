// Reads a new server from what a user types or pastes.
import { z } from 'zod'
import { parseCommandLine } from '#core/permissions'
import { isRecord, parseJson, recordOf, textOf, type Json } from '#shared/lib'
import { failure, messageOf } from '#shared/problems'

export type McpEntry = Record<string, Json>

const entry = z.record(z.string(), z.json())
const WRAPPERS = ['mcpServers', 'mcp_servers', 'servers', 'mcp', 'context_servers']

const isEntry = (value: unknown) =>
  ['command', 'url', 'serverUrl'].some((key) => textOf([recordOf(value)[key]].flat()[0]))

function unwrapped(value: unknown): Record<string, unknown> {
  const inner = WRAPPERS.map((key) => recordOf(value)[key]).find((one) => isRecord(one) && !isEntry(one))
  return inner ? unwrapped(inner) : recordOf(value)
}

/** Other programs' files name a few things otherwise. */
function inHermesKeys(name: string, given: unknown): McpEntry {
  if (!isEntry(given)) throw failure('mcpIncomplete', { name })
  const { type, serverUrl, disabled, environment, command, ...rest } = entry.parse(given)
  const [program, ...args] = [command ?? []].flat()
  return {
    ...(program && { command: program }),
    ...(args.length > 0 && { args }),
    ...(serverUrl && { url: serverUrl }),
    ...(type === 'sse' && { transport: type }),
    ...(environment && { env: environment }),
    ...rest,
    ...(disabled === true && { enabled: false }),
  }
}

async function pastedEntries(name: string, pasted: string): Promise<Record<string, McpEntry>> {
  const { jsonrepair } = await import('jsonrepair')
  // A README often shows only the inside of the braces, or has comments in it.
  const repaired = await Promise.resolve()
    .then(() => jsonrepair(pasted.startsWith('"') ? `{${pasted}}` : pasted))
    .catch((error: unknown) => {
      throw failure('mcpPasteUnreadable', { cause: messageOf(error) })
    })
  const found = unwrapped(parseJson(repaired))
  const named = Object.entries(isEntry(found) ? { [name]: found } : found)
  if (named.length === 0) throw failure('mcpIncomplete', { name })
  return Object.fromEntries(
    named.map(([key, given]) => [(named.length === 1 && name) || key, inHermesKeys(key, given)]),
  )
}

/** `given` is an address, a command line, or JSON. */
export async function entriesFrom(name: string, given: string): Promise<Record<string, McpEntry>> {
  const text = given.trim().replace(/^```\w*\s*|\s*```$/g, '')
  if (/^(\{|\/\/|"[^"]*"\s*:)/.test(text)) return pastedEntries(name, text)
  if (/^https?:\/\/\S+$/i.test(text)) return { [name]: { url: text } }
  const { parts } = parseCommandLine(text)
  const [command, ...args] = parts.length === 1 ? (parts[0]?.words ?? []) : []
  if (!command || !text.replace(/^["']/, '').startsWith(command)) throw failure('mcpNotOneCommand')
  return { [name]: { command, args } }
}
