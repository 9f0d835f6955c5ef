// Renders stored messages for any model. No other code does.
import { sha256 } from '#core/platform'
import type { AssistantMessage, ModelMessage, Prefix, UserMessage } from '#shared/chat'
import type { Entry, Part, Prompt } from './exchange.ts'
import { historySeal, signedParts, type Seal } from './signed-parts.ts'

/** A call id that every protocol takes. */
export const PORTABLE_ID = /^[\w-]{1,40}$/

const NO_REPLY: Entry = { role: 'assistant', parts: [{ type: 'text', text: '(No reply.)' }] }

/** A conversation that began elsewhere may hold ids that some providers refuse. */
const portableId = (id: string) => (PORTABLE_ID.test(id) ? id : `call_${sha256(id).slice(0, 24)}`)

/** Models invent names such as `functions.read_file<|channel|>`, which providers refuse to be sent back. */
export const portableName = (name: string) =>
  name
    .replace(/[^\w-]/g, '_')
    .replace(/^(?![a-z_])/i, '_')
    .slice(0, 64)

function userEntry({ text, context, attachments = [] }: UserMessage): Entry | undefined {
  const files = attachments.map((file) => {
    const name = JSON.stringify(file.name)
    return file.kind === 'text'
      ? `<attachment name=${name}>\n${file.text}\n</attachment>`
      : `<attached_image name=${name} />`
  })
  const block = context && `<context>\n${context}\n</context>`
  const written = [block, ...files, text].filter((part) => part?.trim()).join('\n\n')
  const images = attachments.filter((file) => file.kind === 'image')
  return written ? { role: 'user', text: written, context: block, images } : undefined
}

function replyEntry({ text, calls }: AssistantMessage, signed?: Part[]): Entry | undefined {
  // A reply that failed before its first word is kept for the user, but providers refuse an empty one.
  if (!text.trim() && calls.length === 0) return undefined
  const parts: Part[] = signed ?? [
    ...(text.trim() ? [{ type: 'text', text } as const] : []),
    ...calls.map((call) => ({ type: 'call', ...call }) as const),
  ]
  const portable = (part: Part) =>
    part.type === 'call' ? { ...part, id: portableId(part.id), name: portableName(part.name) } : part
  return { role: 'assistant', parts: parts.map(portable), isSigned: signed !== undefined }
}

/** `origin` names the model that is asked. Only what it signed itself is sent with its signatures. */
export function renderPrompt(
  { system, tools }: Pick<Prefix, 'system' | 'tools'>,
  messages: readonly ModelMessage[],
  origin: string,
  withoutSignatures = false,
): { prompt: Prompt; seal: Seal } {
  const seal = historySeal(system, tools)
  const firstSigned = withoutSignatures
    ? Infinity
    : messages.findLastIndex((message) => message.role === 'assistant' && message.refused?.reasoning)
  const entries: Entry[] = []
  for (const [index, message] of messages.entries()) {
    const entry =
      message.role === 'user'
        ? userEntry(message)
        : message.role === 'assistant'
          ? replyEntry(message, index >= firstSigned ? signedParts(message, origin, seal) : undefined)
          : { ...message, callId: portableId(message.callId), name: portableName(message.name) }
    if (!entry) continue
    // Mistral and many chat templates refuse two user messages in a row, and merging them would break the cache.
    if (entry.role === 'user' && entries.length > 0 && entries.at(-1)?.role !== 'assistant')
      entries.push(NO_REPLY)
    entries.push(entry)
    seal.add(message)
  }
  return { prompt: { system, tools, entries }, seal }
}
