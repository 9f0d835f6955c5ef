// A request as node-llama-cpp takes it, and as tokens.
import type { LanguageModelV4Message } from '@ai-sdk/provider'
import type {
  ChatHistoryItem,
  ChatModelFunctions,
  ChatModelResponse,
  ChatWrapper,
  LlamaModel,
  Token,
} from 'node-llama-cpp'
import type { ToolDefinition } from '#shared/chat.ts'
import { parseJson } from '#shared/values.ts'
import { withNulls } from './schemas.ts'

export interface Speaker {
  model: LlamaModel
  format: ChatWrapper
  functions: ChatModelFunctions
}

const NO_IMAGES = '[An image was attached here, which you cannot see. Say so.]\n'

/** There, a reply holds its calls with their results, and goes on after them. It ends on the reply to be written. */
export function historyOf(prompt: LanguageModelV4Message[], tools: ToolDefinition[]): ChatHistoryItem[] {
  const results = new Map(
    prompt
      .flatMap((message) => (message.role === 'tool' ? message.content : []))
      .flatMap((part) =>
        part.type === 'tool-result' && 'value' in part.output && typeof part.output.value === 'string'
          ? [[part.toolCallId, part.output.value]]
          : [],
      ),
  )
  const history: ChatHistoryItem[] = []
  function reply(): ChatModelResponse['response'] {
    const last = history.at(-1)
    if (last?.type === 'model') return last.response
    history.push({ type: 'model', response: [] })
    return reply()
  }

  for (const { role, content } of prompt) {
    if (role === 'system') history.push({ type: 'system', text: content })
    else if (role === 'user')
      history.push({
        type: 'user',
        text: content.map((part) => (part.type === 'text' ? part.text : NO_IMAGES)).join(''),
      })
    else if (role === 'assistant') {
      for (const [index, part] of content.entries()) {
        if (part.type === 'text') reply().push(part.text)
        if (part.type !== 'tool-call') continue
        const result = results.get(part.toolCallId) ?? ''
        reply().push({
          type: 'functionCall',
          name: part.toolName,
          params: withNulls(part.input, tools.find(({ name }) => name === part.toolName)?.parameters),
          result: parseJson(result) ?? result,
          startsNewChunk: content[index - 1]?.type !== 'tool-call',
        })
      }
    }
  }
  reply()
  return history
}

/** Text never becomes a control token here, whatever it spells. */
export function tokensOf({ model, format, functions }: Speaker, chatHistory: ChatHistoryItem[]): Token[] {
  return format
    .generateContextState({ chatHistory, availableFunctions: functions })
    .contextText.tokenize(model.tokenizer)
}

export function commonLength(one: readonly number[], other: readonly number[]): number {
  const differs = one.findIndex((token, index) => token !== other[index])
  return differs < 0 ? one.length : differs
}

/** What every request under this system prompt begins with, wherever the model's format puts it and the tools. */
export function prefixTokensOf(speaker: Speaker, system: string): Token[] {
  const [one = [], other = []] = ['<context>', 'Hello'].map((text) =>
    tokensOf(speaker, [
      { type: 'system', text: system },
      { type: 'user', text },
      { type: 'model', response: [] },
    ]),
  )
  return one.slice(0, commonLength(one, other))
}
