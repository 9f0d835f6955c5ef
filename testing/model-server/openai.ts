// OpenAI's Chat Completions, and the vendors that speak it with rules of their own.
import { argumentsOf, pieces, sse } from './reply.ts'
import { missingFrom, pastWindow, textOf, type Rule } from './rule.ts'

export const openAiChunk = (delta, finish_reason: string | null = null) =>
  sse({ choices: [{ index: 0, delta, finish_reason }] })

async function stream(send, { parts, ending, usage }) {
  let index = 0
  for await (const { reasoning, text, call } of parts) {
    for (const piece of pieces(reasoning)) send(openAiChunk({ reasoning_content: piece }))
    for (const piece of pieces(text)) send(openAiChunk({ content: piece }))
    if (!call) continue
    const opening = { index, id: call.id, type: 'function', function: { name: call.name, arguments: '' } }
    send(openAiChunk({ tool_calls: [opening] }))
    send(openAiChunk({ tool_calls: [{ index: index++, function: { arguments: argumentsOf(call) } }] }))
  }
  send(openAiChunk({}, { cutOff: 'length', calls: 'tool_calls', done: 'stop' }[ending]))
  const counts = {
    prompt_tokens: usage.input,
    completion_tokens: usage.output,
    prompt_tokens_details: { cached_tokens: usage.cached },
  }
  send(`${sse({ choices: [], usage: counts })}data: [DONE]\n\n`)
}

export const isInstruction = (message) => ['system', 'developer'].includes(message?.role)
export const openAiError = (message, code: string | null = null) => ({
  error: { message, type: 'invalid_request_error', param: null, code },
})

export function* overLong(path, value, limit) {
  if (value?.length > limit)
    yield `Invalid '${path}': string too long. Expected a string with maximum length ${limit}, but got a string with length ${value.length} instead.`
}

export const toolName = (namesIn): Rule => ({
  name: 'tool name',
  source: 'https://github.com/brekkylab/ailoy/pull/109',
  code: 'invalid_value',
  *breaches({ body }) {
    for (const [path, name = ''] of namesIn(body)) {
      if (!/^[\w-]+$/.test(name))
        yield `Invalid '${path}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`
      yield* overLong(path, name, 64)
    }
  },
})

const idsOf = (message) => (message?.tool_calls ?? []).map(({ id }) => id)
const gptVersion = (model) => Number(/^gpt-(\d(\.\d)?)/.exec(model)?.[1])
export const isMistral = (model) => /mistral|codestral|devstral|magistral/i.test(model)
/** A router such as OpenRouter names models VENDOR/NAME, and rewrites a request's fields for the vendor. */
const isRouted = (model) => model.includes('/')
const mistralError = (message) => ({ object: 'error', ...openAiError(message).error })

const MISTRAL_FIELDS = `model messages stream stream_options temperature top_p max_tokens stop random_seed n
  metadata response_format tools tool_choice parallel_tool_calls presence_penalty frequency_penalty prediction
  prompt_mode prompt_cache_key reasoning_effort safe_prompt`.split(/\s+/)

const rules: Rule[] = [
  {
    name: 'result without call',
    source: 'https://github.com/microsoft/promptflow/pull/3130',
    *breaches({ body }) {
      let open = new Set()
      for (const message of body.messages) {
        if (message.role !== 'tool') open = new Set(idsOf(message))
        else if (!open.delete(message.tool_call_id))
          yield "Invalid parameter: messages with role 'tool' must be a response to a preceding message with 'tool_calls'."
      }
    },
  },
  {
    name: 'call without result',
    source: 'https://github.com/aliasrobotics/cai/issues/111',
    *breaches({ body: { messages } }) {
      for (const [at, message] of messages.entries()) {
        const next = messages.slice(at + 1, at + 1 + idsOf(message).length)
        const open = missingFrom(
          next.map(({ tool_call_id }) => tool_call_id),
          idsOf(message),
        )
        if (open.length > 0)
          yield `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${open.join(', ')}`
      }
    },
  },
  {
    name: 'call id length',
    // Some endpoints now take 64, and the lower limit suits them all.
    source: 'https://github.com/vercel/ai/issues/5171',
    code: 'string_above_max_length',
    *breaches({ body }) {
      for (const [at, message] of body.messages.entries())
        for (const [index, id] of idsOf(message).entries())
          yield* overLong(`messages[${at}].tool_calls[${index}].id`, id, 40)
    },
  },
  toolName(({ tools = [] }) => tools.map((tool, at) => [`tools[${at}].function.name`, tool.function.name])),
  {
    name: 'empty message',
    source: 'https://github.com/vercel/ai/pull/13744',
    *breaches({ body }) {
      for (const message of body.messages)
        if ((message.content ?? null) === null && idsOf(message).length === 0)
          yield "Invalid value for 'content': expected a string, got null."
    },
  },
  {
    name: 'tools need Responses',
    source: 'https://github.com/BerriAI/litellm/pull/34569',
    *breaches({ model, body }) {
      if (gptVersion(model) >= 5.6 && body.tools?.length > 0 && body.reasoning_effort !== 'none')
        yield `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`
    },
  },
  {
    name: 'max_tokens unsupported',
    source: 'https://github.com/continuedev/continue/issues/7052',
    code: 'unsupported_parameter',
    *breaches({ model, body }) {
      if ((gptVersion(model) >= 5 || /^o\d/.test(model)) && 'max_tokens' in body)
        yield "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    },
  },
  {
    name: 'Mistral call id',
    source: 'https://github.com/mistralai/mistral-vibe/issues/1075',
    errorBody: mistralError,
    *breaches({ model, body }) {
      if (!isMistral(model)) return
      for (const id of body.messages.flatMap(idsOf))
        if (!/^[a-z\d]{9}$/i.test(id))
          yield `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`
    },
  },
  {
    name: 'Mistral user after tool',
    source: 'https://github.com/nicholasgriffintn/ai-platform/issues/414',
    errorBody: mistralError,
    *breaches({ model, body: { messages } }) {
      if (
        isMistral(model) &&
        messages.some(({ role }, at) => role === 'user' && messages[at - 1]?.role === 'tool')
      )
        yield "Unexpected role 'user' after role 'tool'"
    },
  },
  {
    name: 'Mistral unknown field',
    source: 'https://github.com/Gitlawb/openclaude/issues/739',
    status: 422,
    errorBody: (detail) => ({ detail: [JSON.parse(detail)] }),
    *breaches({ model, body }) {
      if (!isMistral(model) || isRouted(model)) return
      const msg = 'Extra inputs are not permitted'
      for (const field of missingFrom(MISTRAL_FIELDS, Object.keys(body)))
        yield JSON.stringify({ type: 'extra_forbidden', loc: ['body', field], msg, input: body[field] })
    },
  },
  {
    name: 'reasoning_content missing',
    source:
      'https://github.com/JetBrains/koog/issues/1599 https://github.com/continuedev/continue/issues/11527',
    *breaches({ model, body }) {
      if (!/deepseek|kimi/i.test(model) || isRouted(model) || body.thinking?.type === 'disabled') return
      for (const [at, message] of body.messages.entries())
        if (idsOf(message).length > 0 && typeof message.reasoning_content !== 'string')
          yield /kimi/i.test(model)
            ? `thinking is enabled but reasoning_content is missing in assistant tool call message at index ${at}`
            : `Missing \`reasoning_content\` field in the assistant message at message index ${at}.`
    },
  },
  pastWindow(
    'https://github.com/crewAIInc/crewAI-examples/issues/121',
    (tokens, window) =>
      `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`,
  ),
]

export const openai = {
  route: /\/chat\/completions$/,
  systemOf: ({ messages }) => (isInstruction(messages?.[0]) ? textOf(messages[0].content) : ''),
  errorBody: openAiError,
  stream,
  rules,
}
