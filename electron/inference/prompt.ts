// A request as node-llama-cpp takes it, and as tokens.
import type {
  ChatHistoryItem,
  ChatModelFunctions,
  ChatModelResponse,
  ChatWrapper,
  LlamaModel,
  Token,
} from 'node-llama-cpp'
import { withToolsAsText, type Prompt } from '#core/models'
import { parseJson } from '#shared/lib'
import { functionsOf, withNulls } from './schemas.ts'

export interface Speaker {
  model: LlamaModel
  format: ChatWrapper
  functions?: ChatModelFunctions
}

const NO_IMAGES = '[An image was attached here, which you cannot see. Say so.]\n'

/** If the chat template has no tools, they are sent as text, since no model knows the library's own syntax. */
export function speakerFor(
  model: LlamaModel,
  format: ChatWrapper,
  given: Prompt,
): { speaker: Speaker; prompt: Prompt } {
  const template = model.fileInfo.metadata.tokenizer?.chat_template ?? ''
  const prompt = /\btools\b/.test(template) ? given : withToolsAsText(given)
  const functions = prompt.tools.length > 0 ? functionsOf(prompt.tools) : undefined
  return { speaker: { model, format, functions }, prompt }
}

/** In the library's history, a reply holds its calls and their results. The last item is the reply to write. */
export function historyOf({ system, tools, entries }: Prompt): ChatHistoryItem[] {
  const results = new Map(
    entries.flatMap((entry) => (entry.role === 'tool' ? [[entry.callId, entry.output]] : [])),
  )
  const history: ChatHistoryItem[] = [{ type: 'system', text: system }]
  function reply(): ChatModelResponse['response'] {
    const last = history.at(-1)
    if (last?.type === 'model') return last.response
    history.push({ type: 'model', response: [] })
    return reply()
  }

  for (const entry of entries) {
    if (entry.role === 'user')
      history.push({ type: 'user', text: NO_IMAGES.repeat(entry.images.length) + entry.text })
    if (entry.role !== 'assistant') continue
    for (const [index, part] of entry.parts.entries()) {
      if (part.type === 'text') reply().push(part.text)
      if (part.type !== 'call') continue
      const result = results.get(part.id) ?? ''
      reply().push({
        type: 'functionCall',
        name: part.name,
        params: withNulls(part.input, tools.find(({ name }) => name === part.name)?.parameters),
        result: parseJson(result) ?? result,
        startsNewChunk: entry.parts[index - 1]?.type !== 'call',
      })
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

/** The tokens that every request with this system prompt begins with, in the model's chat format. */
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
