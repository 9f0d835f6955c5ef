import { parseJson, recordOf, textOf } from '#shared/lib'
import type { FolderChange } from '#shared/permissions'
import type { Todo, ToolDetails } from '#shared/tools'
import type { Message, ToolMessage } from './types.ts'

const PRINTED = new Map<string, [kind: 'output' | 'file' | 'matches', ...fields: string[]]>([
  ['terminal', ['output', 'output']],
  ['read_file', ['file', 'content']],
  ['search_files', ['matches', 'matches', 'files']],
])

const linesOf = (value: unknown) => [value].flat().filter((line) => typeof line === 'string')

/** Results from Hermes or from before format 3 have no details, so those are parsed from the output. */
export function detailsOf({ details, name, output }: ToolMessage): ToolDetails {
  if (details) return details
  const reply = recordOf(parseJson(output))
  const [kind, ...fields] = PRINTED.get(name) ?? []
  const body = fields.map((field) => reply[field]).find((value) => value !== undefined)
  return {
    refused: reply.refused === true,
    error: textOf(reply.error),
    note: textOf(reply.note),
    printed: kind && body !== undefined ? { kind, text: linesOf(body).join('\n') } : undefined,
    exitCode: typeof reply.exit_code === 'number' ? reply.exit_code : undefined,
    isCut: reply.truncated === true,
    folderRules: linesOf(reply.project_context),
  }
}

/** The to-do list as the agent last left it. */
export const todosIn = (messages: readonly Message[], before: Todo[] = []): Todo[] =>
  messages
    .flatMap((message) => (message.role === 'tool' && message.details?.todos ? [message.details.todos] : []))
    .at(-1) ?? before

/** The sites and MCP servers whose text is in some messages. */
export const sourcesIn = (messages: readonly Message[]) => [
  ...new Set(messages.flatMap((message) => (message.role === 'tool' && message.details?.sources) || [])),
]

/** What a call changed in files, by whatever means. */
export const changesOf = (message: Message): FolderChange[] =>
  message.role === 'tool' ? [message.edit ?? [], message.changes ?? []].flat() : []
