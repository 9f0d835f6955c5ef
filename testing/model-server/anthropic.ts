// Anthropic's Messages API.
import { blocksOf, isThinking, signThinking, thinkingRules } from './anthropic-thinking.ts'
import { argumentsOf, pieces, sse } from './reply.ts'
import { missingFrom, pastWindow, repeated, textOf, type Rule } from './rule.ts'

const IMAGE_LIMIT = 5 * 1024 * 1024

async function stream(send, { parts, ending, usage }, request, issued) {
  const { input, cached, output } = usage
  const counts = { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: 1 }
  const message = { id: 'msg', role: 'assistant', model: request.model, content: [], usage: counts }
  send(sse({ type: 'message_start', message }))
  const written: object[] = []
  function write(content_block, deltas, filled) {
    const index = written.length
    send(sse({ type: 'content_block_start', index, content_block }))
    for (const delta of deltas) send(sse({ type: 'content_block_delta', index, delta }))
    send(sse({ type: 'content_block_stop', index }))
    written.push({ ...content_block, ...filled })
  }
  for await (const { reasoning: thinking, text, call } of parts) {
    if (call) {
      const deltas = [{ type: 'input_json_delta', partial_json: argumentsOf(call) }]
      write({ type: 'tool_use', id: call.id, name: call.name, input: {} }, deltas, { input: call.input })
    } else if (thinking === undefined) {
      const deltas = pieces(text).map((piece) => ({ type: 'text_delta', text: piece }))
      write({ type: 'text', text: '' }, deltas, { text })
    } else {
      const signature = signThinking(thinking, written, request, issued)
      const deltas = [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature },
      ]
      write({ type: 'thinking', thinking: '' }, deltas, { thinking, signature })
    }
  }
  const stop_reason = { cutOff: 'max_tokens', calls: 'tool_use', done: 'end_turn' }[ending]
  send(
    sse({ type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: output } }) +
      sse({ type: 'message_stop' }),
  )
}

/** Every block of the messages, and of their tool results, with the path that errors name it by. */
function blocksIn({ messages }) {
  const within = (parent, content) =>
    blocksOf(content).flatMap((block, index) => {
      const path = `${parent}.content.${index}`
      return [...within(path, block.content || []), { ...block, path }]
    })
  return messages.flatMap(({ content }, at) => within(`messages.${at}`, content))
}

/** A system message may hold only settings, and then it is no turn. */
const isSetting = ({ role, content }) => role === 'system' && content.length === 0

/** The API joins neighbours of one role into a turn. */
function turnsIn({ messages }) {
  const turns: { at: number; role: string; blocks }[] = []
  for (const [at, { role, content }] of messages.entries()) {
    if (isSetting({ role, content })) continue
    if (turns.at(-1)?.role !== role) turns.push({ at, role, blocks: [] })
    turns.at(-1)?.blocks.push(...blocksOf(content))
  }
  return turns
}

const ofType = (blocks, type) => blocks.filter((block) => block.type === type)
const callIds = (turn) => ofType(turn?.blocks ?? [], 'tool_use').map(({ id }) => id)
const resultIds = (blocks) => ofType(blocks, 'tool_result').map(({ tool_use_id }) => tool_use_id)
const marksIn = (body) =>
  [...(body.tools ?? []), ...blocksOf(body.system), ...blocksIn(body), body].flatMap(
    ({ cache_control }) => cache_control ?? [],
  )

const rules: Rule[] = [
  {
    name: 'max_tokens required',
    source: 'https://github.com/Mesh-LLM/mesh-llm/pull/1911',
    *breaches({ body }) {
      if (!Number.isInteger(body.max_tokens)) yield 'max_tokens: Field required'
    },
  },
  {
    name: 'empty message',
    source: 'https://github.com/anthropics/claude-code/issues/3196',
    *breaches({ body }) {
      for (const [at, message] of body.messages.entries())
        if (message.content.length === 0 && !isSetting(message))
          yield `messages.${at}: all messages must have non-empty content except for the optional final assistant message`
    },
  },
  {
    name: 'blank text',
    source: 'https://github.com/stackblitz/bolt.new/issues/7426',
    *breaches({ body }) {
      for (const { text } of ofType([...blocksOf(body.system), ...blocksIn(body)], 'text'))
        if (!text.trim())
          yield `messages: text content blocks must ${text ? 'contain non-whitespace text' : 'be non-empty'}`
    },
  },
  {
    name: 'role order',
    source:
      'https://github.com/teremterem/MiniAgents/pull/27 https://github.com/simonw/llm-anthropic/issues/73',
    *breaches({ body }) {
      const turns = turnsIn(body)
      if (turns[0]?.role !== 'user') yield 'messages: first message must use the "user" role'
      for (const [index, { at, role }] of turns.entries()) {
        const isPlaced = turns[index - 1]?.role === 'user' && turns[index + 1]?.role !== 'user'
        if (role !== 'user' && role !== 'assistant' && !(role === 'system' && isPlaced))
          yield `messages.${at}: Unexpected role "${role}"`
      }
    },
  },
  {
    name: 'prefill',
    source: 'https://www.developersdigest.tech/errors/api/anthropic-api/400-invalid-request-error',
    *breaches({ body }) {
      if (turnsIn(body).at(-1)?.role === 'assistant')
        yield 'This model does not support assistant message prefill. The conversation must end with a user message.'
    },
  },
  {
    name: 'duplicate id',
    source: 'https://github.com/anthropics/claude-code/issues/21317',
    *breaches({ body }) {
      for (const { path } of repeated(ofType(blocksIn(body), 'tool_use'), ({ id }) => id))
        yield `${path}: \`tool_use\` ids must be unique`
    },
  },
  {
    name: 'call id shape',
    source: 'https://github.com/HKUDS/nanobot/pull/4356',
    *breaches({ body }) {
      for (const { path, id = '' } of ofType(blocksIn(body), 'tool_use'))
        if (!/^[\w-]+$/.test(id)) yield `${path}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`
    },
  },
  {
    name: 'result without call',
    source: 'https://github.com/anthropics/claude-code/issues/18947',
    *breaches({ body }) {
      const turns = turnsIn(body)
      for (const [index, { at, blocks }] of turns.entries()) {
        const open = new Set(callIds(turns[index - 1]))
        for (const id of resultIds(blocks))
          if (!open.delete(id))
            yield `messages.${at}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`
      }
    },
  },
  {
    name: 'call without result',
    source: 'https://github.com/anthropics/claude-code/issues/8612',
    *breaches({ body }) {
      const turns = turnsIn(body)
      for (const [index, turn] of turns.entries()) {
        const ids = callIds(turn)
        const open = missingFrom(resultIds(turns[index + 1]?.blocks.slice(0, ids.length) ?? []), ids)
        if (open.length > 0)
          yield `messages.${turn.at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${open.join(', ')}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`
      }
    },
  },
  {
    name: 'tool name',
    source: 'https://github.com/inngest/agent-kit/pull/108',
    *breaches({ body: { tools = [] } }) {
      for (const [at, { name = '' }] of tools.entries())
        if (!/^[\w-]{1,64}$/.test(name))
          yield `tools.${at}.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,64}$'`
    },
  },
  {
    name: 'too many cache marks',
    source: 'https://github.com/tghamm/Anthropic.SDK/issues/50',
    *breaches({ body }) {
      const { length } = marksIn(body)
      if (length > 4) yield `A maximum of 4 blocks with cache_control may be provided. Found ${length}.`
    },
  },
  {
    name: 'cache mark order',
    source: 'https://github.com/vellum-ai/vellum-assistant/pull/22191',
    *breaches({ body }) {
      const ttls = marksIn(body).map(({ ttl = '5m' }) => ttl)
      if (ttls.some((ttl, at) => ttl === '1h' && ttls[at - 1] === '5m'))
        yield "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block"
    },
  },
  {
    name: 'cache mark on thinking',
    source: 'https://github.com/UKGovernmentBEIS/inspect_ai/pull/3967',
    *breaches({ body }) {
      for (const { path, type, cache_control } of blocksIn(body).filter(isThinking))
        if (cache_control) yield `${path}.${type}.cache_control: Extra inputs are not permitted`
    },
  },
  {
    name: 'image size',
    source: 'https://github.com/anthropics/claude-code/issues/11181',
    *breaches({ body }) {
      for (const { path, source } of ofType(blocksIn(body), 'image'))
        if (source.data?.length > IMAGE_LIMIT)
          yield `${path}.image.source.base64: image exceeds 5 MB maximum: ${source.data.length} bytes > ${IMAGE_LIMIT} bytes`
    },
  },
  ...thinkingRules,
  pastWindow(
    'https://github.com/BeiPoer/claude-api-2-cursor/issues/3',
    (tokens, window) => `prompt is too long: ${tokens} tokens > ${window} maximum`,
  ),
]

export const anthropic = {
  route: /\/messages$|\/models\/(?<model>[^/]+):streamRawPredict$/,
  systemOf: ({ system }) => textOf(system),
  errorBody: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  stream,
  rules,
}
