import { parseJson, recordOf, textOf } from '#shared/lib'
import type { ToolDetails } from '#shared/tools'
import type { ToolMessage } from './types.ts'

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
