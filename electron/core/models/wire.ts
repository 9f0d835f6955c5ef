// Our messages as the provider libraries take them. Stored messages are converted here and nowhere else.
import type { LanguageModelV4FunctionTool, LanguageModelV4Message } from '@ai-sdk/provider'
import type { AssistantMessage, ModelMessage, ToolDefinition, UserMessage } from '#shared/chat.ts'
import { assertNever } from '#shared/values.ts'
import { sha256 } from '../home/hash.ts'
import { carriedFor } from './carried.ts'
import type { Endpoint } from './endpoint.ts'

/** A call id that every protocol takes. */
export const PORTABLE_ID = /^[\w-]{1,40}$/

const NO_REPLY: LanguageModelV4Message = {
  role: 'assistant',
  content: [{ type: 'text', text: '(No reply.)' }],
}

export function wireTools(tools: ToolDefinition[]): LanguageModelV4FunctionTool[] {
  return tools.map(({ name, description, parameters }) => ({
    type: 'function',
    name,
    description,
    inputSchema: parameters,
  }))
}

export function wireMessages(
  endpoint: Endpoint,
  system: string,
  messages: readonly ModelMessage[],
): LanguageModelV4Message[] {
  const wire: LanguageModelV4Message[] = [{ role: 'system', content: system }]
  for (const message of messages.map((stored) => wireMessage(endpoint, stored))) {
    const last = wire.at(-1)
    // After a note or a failed reply. Many local chat templates refuse two user messages in a row, and joining
    // them would change one that was already sent.
    if (message.role === 'user' && last?.role === 'user' && message.content.length > 0) wire.push(NO_REPLY)
    // Gemini wants the results of parallel calls in one message.
    if (message.role === 'tool' && last?.role === 'tool') last.content.push(...message.content)
    // A reply that failed before its first word is kept for the user, but providers refuse an empty one.
    else if (message.content.length > 0) wire.push(message)
  }
  return wire
}

/** A conversation that began elsewhere may hold ids that some providers refuse. */
const portable = (id: string) => (PORTABLE_ID.test(id) ? id : `call_${sha256(id).slice(0, 24)}`)

/** Models invent names such as `functions.read_file<|channel|>`, which providers refuse to be sent back. */
export const portableName = (name: string) =>
  name
    .replace(/[^\w-]/g, '_')
    .replace(/^(?![a-z_])/i, '_')
    .slice(0, 64)

function wireMessage(endpoint: Endpoint, message: ModelMessage): LanguageModelV4Message {
  switch (message.role) {
    case 'user':
      return wireUser(message)
    case 'assistant':
      return wireAssistant(endpoint, message)
    case 'tool': {
      const output = { type: message.isError ? 'error-text' : 'text', value: message.output } as const
      return {
        role: 'tool',
        content: [
          {
            type: 'tool-result',
            toolCallId: portable(message.callId),
            toolName: portableName(message.name),
            output,
          },
        ],
      }
    }
    default:
      return assertNever(message)
  }
}

function wireUser({ text, context, attachments = [] }: UserMessage): LanguageModelV4Message {
  const files = attachments.map((file) => {
    const name = JSON.stringify(file.name)
    return file.kind === 'text'
      ? `<attachment name=${name}>\n${file.text}\n</attachment>`
      : `<attached_image name=${name} />`
  })
  const written = [context && `<context>\n${context}\n</context>`, ...files, text]
    .filter((part) => part?.trim())
    .join('\n\n')
  const images = attachments
    .filter((file) => file.kind === 'image')
    .map(({ mediaType, data }) => ({ type: 'file', mediaType, data: { type: 'data', data } }) as const)
  return { role: 'user', content: written ? [...images, { type: 'text', text: written }] : [] }
}

function wireAssistant(endpoint: Endpoint, message: AssistantMessage): LanguageModelV4Message {
  const carried = carriedFor(endpoint, message)
  const said = [
    ...(message.text.trim()
      ? [{ type: 'text', text: message.text, providerOptions: carried.text } as const]
      : []),
    ...message.calls.map(
      ({ id, name, input }, index) =>
        ({
          type: 'tool-call',
          toolCallId: portable(id),
          toolName: portableName(name),
          input,
          providerOptions: carried.calls?.[index],
        }) as const,
    ),
  ]
  const thoughts = (carried.thoughts ?? []).map(
    ({ text, signed }) => ({ type: 'reasoning', text, providerOptions: signed }) as const,
  )
  return {
    role: 'assistant',
    content: said.length > 0 ? [...thoughts, ...said] : [],
    providerOptions: carried.fields && { openaiCompatible: carried.fields },
  }
}
