// Our prompts and answers in the library's terms.
import type { Api, AssistantMessage, Context, Message, Model } from '@earendil-works/pi-ai'
import type { Image } from '#shared/chat'
import type { Entry, Part, Prompt } from '../exchange.ts'

type Block = AssistantMessage['content'][number]

/** Has no model name, so the library treats it as another model's reply and converts its ids. */
export const BLANK_REPLY: AssistantMessage = {
  role: 'assistant',
  content: [],
  api: '',
  provider: '',
  model: '',
  stopReason: 'stop',
  timestamp: 0,
  usage: {
    input: 0,
    output: 0,
    cacheRead: 0,
    cacheWrite: 0,
    totalTokens: 0,
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
  },
}

const imageOf = ({ mediaType, data }: Image) => ({ type: 'image', mimeType: mediaType, data }) as const

function blockOf(part: Part): Block {
  const { signature, redacted, item, namespace } = part
  if (part.type === 'call') {
    const id = item ? `${part.id}|${item}` : part.id
    return {
      type: 'toolCall',
      id,
      name: part.name,
      arguments: part.input,
      thoughtSignature: signature,
      namespace,
    }
  }
  return part.type === 'text'
    ? { type: 'text', text: part.text, textSignature: signature }
    : { type: 'thinking', thinking: part.text, thinkingSignature: signature, redacted }
}

export function contextOf({ system, tools, entries }: Prompt, model: Model<Api>): Context {
  const sentIds = new Map<string, string>()
  function messageOf(entry: Entry): Message {
    if (entry.role === 'user') {
      const { text } = entry
      const images = entry.images.map(imageOf)
      return {
        role: 'user',
        content: images.length > 0 ? [...images, { type: 'text', text }] : text,
        timestamp: 0,
      }
    }
    if (entry.role === 'tool') {
      const { callId, name: toolName, output: text, isError } = entry
      const toolCallId = sentIds.get(callId) ?? callId
      return {
        role: 'toolResult',
        toolCallId,
        toolName,
        content: [{ type: 'text', text }, ...(entry.images ?? []).map(imageOf)],
        isError,
        timestamp: 0,
      }
    }
    for (const part of entry.parts)
      if (part.type === 'call' && part.item) sentIds.set(part.id, `${part.id}|${part.item}`)
    const author = entry.isSigned && { api: model.api, provider: model.provider, model: model.id }
    return { ...BLANK_REPLY, ...author, content: entry.parts.map(blockOf) }
  }
  return { systemPrompt: system, tools, messages: entries.map(messageOf) }
}

export function partOf(block: Block, { api }: Model<Api>): Part {
  if (block.type === 'text') return { type: 'text', text: block.text, signature: block.textSignature }
  if (block.type === 'thinking') {
    const { thinking, thinkingSignature: signature, redacted } = block
    return { type: 'reasoning', text: redacted ? '' : thinking, signature, redacted }
  }
  const [id = '', item] = api.endsWith('responses') ? block.id.split('|') : [block.id]
  return {
    type: 'call',
    id,
    item,
    name: block.name,
    input: JSON.parse(JSON.stringify(block.arguments)),
    signature: block.thoughtSignature,
    namespace: block.namespace,
    ...(block.argumentsError !== undefined && { fault: 'malformed' }),
  }
}
