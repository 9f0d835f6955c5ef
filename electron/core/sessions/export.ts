import type { StoredMessage } from '#shared/chat'
import { codeBlock, inert, oneLine, truncate } from '#shared/lib'
import type { ExportFormat } from '#shared/search'
import type { Transcript } from './search/passage.ts'

export const EXTENSIONS: Record<ExportFormat, string> = { markdown: 'md', json: 'json' }

const iso = (time: number) => new Date(time).toISOString()

/** A line in which nothing is markup. */
const plain = (text: string) => oneLine(text).replace(/[\\`*_[\]<>&#|~!$]/g, '\\$&')

const blockOf = (text: string, language = 'text') => (text ? [codeBlock(text, language)] : [])

function blocksOf(message: StoredMessage): string[] {
  const heading = (who: string) => `## ${who}, ${iso(message.at)}`
  if (message.role === 'tool') return [`### Result of ${plain(message.name)}`, ...blockOf(message.output)]
  if (message.role === 'note') return [heading(`Note (${message.kind})`), ...blockOf(message.text)]
  if (message.role === 'user') {
    const files = (message.attachments ?? []).flatMap((file) => [
      `### Attached: ${plain(file.name)}`,
      ...(file.kind === 'text' ? blockOf(file.text) : []),
    ])
    return [heading('User'), ...blockOf(message.text), ...files]
  }
  const calls = message.calls.flatMap(({ name, input }) => [
    `### Call to ${plain(name)}`,
    ...blockOf(JSON.stringify(input, null, 2), 'json'),
  ])
  return [heading('Agent'), ...blockOf(message.text, 'markdown'), ...calls]
}

/** Fields left out of an export: provider-only data such as signed reasoning, and duplicates. */
const INTERNAL = { carried: undefined, parts: undefined, details: undefined, changes: undefined }

const messageJson = (message: StoredMessage) => ({ ...message, at: iso(message.at), ...INTERNAL })

export function transcriptJson({ conversation, messages, earlierVersions = [] }: Transcript) {
  const earlier = earlierVersions.map((version) => ({
    ...version,
    messages: version.messages.map(messageJson),
  }))
  return {
    ...conversation,
    createdAt: iso(conversation.createdAt),
    updatedAt: iso(conversation.updatedAt),
    messages: messages.map(messageJson),
    ...(earlier.length > 0 && { earlierVersions: earlier }),
  }
}

function earlierBlocks({ messages, earlierVersions = [] }: Transcript): string[] {
  const everything = [messages, ...earlierVersions.map((version) => version.messages)].flat()
  return earlierVersions.flatMap((version, index) => {
    const before = everything.find(({ id }) => id === version.follows)
    const place = before ? `after the message of ${iso(before.at)}` : 'from the start'
    return [`# Earlier version ${index + 1}, ${place}`, ...version.messages.flatMap(blocksOf)]
  })
}

/** Control characters are escaped, since the file may be printed to a terminal. */
export function exportText(transcript: Transcript, format: ExportFormat): string {
  if (format === 'json') return inert(`${JSON.stringify(transcriptJson(transcript), null, 2)}\n`)
  const { title, id, model } = transcript.conversation
  const about = [`Session ${plain(id)}`, plain(model)].filter(Boolean).join(', ')
  return inert(
    `${[`# ${plain(title || id)}`, about, ...transcript.messages.flatMap(blocksOf), ...earlierBlocks(transcript)].join('\n\n')}\n`,
  )
}

/** A name that every file system takes. */
export function exportName({ conversation: { title, id } }: Transcript, format: ExportFormat): string {
  const words = (text: string) =>
    truncate(oneLine(text.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, ' ')), 50, '').trim()
  const name = words(title)
  return `${name && !/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? name : words(id)}.${EXTENSIONS[format]}`
}
