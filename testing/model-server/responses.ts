// OpenAI's Responses API, also as Azure and Sign in with ChatGPT serve it.
import { isInstruction, openAiError, overLong, toolName } from './openai.ts'
import { argumentsOf, pieces, sse } from './reply.ts'
import { pastWindow, repeated, textOf, type Rule } from './rule.ts'

export const itemsIn = ({ input = [] }) =>
  (typeof input === 'string' ? [{ role: 'user', content: input }] : input).map((item) => ({
    type: 'message',
    ...item,
  }))

/** The tools of the request and of its items, each with the namespace that it came in. */
export const toolsIn = (body) =>
  [body, ...itemsIn(body)]
    .flatMap(({ tools = [] }) => tools)
    .flatMap((tool) =>
      tool.type === 'namespace' ? tool.tools.map((inner) => ({ ...inner, namespace: tool.name })) : [tool],
    )

export const isChatGpt = ({ headers }) => headers.authorization?.startsWith('Bearer chatgpt-access') === true

function reasoningItem(text, number) {
  const part = { type: 'summary_text', text }
  const at = { summary_index: 0 }
  return {
    item: {
      type: 'reasoning',
      id: `rs_${number}`,
      summary: text ? [part] : [],
      encrypted_content: `gAAAA${number}`,
    },
    opening: { summary: [], encrypted_content: undefined },
    events: text
      ? [
          ['reasoning_summary_part.added', { ...at, part: { ...part, text: '' } }],
          ...pieces(text).map((delta) => ['reasoning_summary_text.delta', { ...at, delta }]),
          ['reasoning_summary_text.done', { ...at, text }],
          ['reasoning_summary_part.done', { ...at, part }],
        ]
      : [],
  }
}

function messageItem(text, number) {
  const part = { type: 'output_text', text, annotations: [] }
  const at = { content_index: 0 }
  return {
    item: { type: 'message', id: `msg_${number}`, role: 'assistant', status: 'completed', content: [part] },
    opening: { status: 'in_progress', content: [] },
    events: [
      ['content_part.added', { ...at, part: { ...part, text: '' } }],
      ...pieces(text).map((delta) => ['output_text.delta', { ...at, delta }]),
      ['output_text.done', { ...at, text }],
      ['content_part.done', { ...at, part }],
    ],
  }
}

function callItem(call, number, body) {
  const namespace = toolsIn(body).find(({ name }) => name === call.name)?.namespace
  const fields = { call_id: call.id, name: call.name, namespace, arguments: argumentsOf(call) }
  return {
    item: { type: 'function_call', id: `fc_${number}`, status: 'completed', ...fields },
    opening: { status: 'in_progress', arguments: '' },
    events: [
      ['function_call_arguments.delta', { delta: fields.arguments }],
      ['function_call_arguments.done', { arguments: fields.arguments }],
    ],
  }
}

function itemFor({ reasoning, text, call }, number, body) {
  if (call) return callItem(call, number, body)
  return reasoning === undefined ? messageItem(text, number) : reasoningItem(reasoning, number)
}

async function stream(send, { parts, ending, usage }, { model, body }, issued) {
  let sequence = 0
  const emit = (type, fields) =>
    send(sse({ type: `response.${type}`, sequence_number: sequence++, ...fields }))
  const output: { type: string; id: string }[] = []
  const response = {
    id: `resp_${issued.nextNumber()}`,
    object: 'response',
    model,
    status: 'in_progress',
    output,
  }
  emit('created', { response })
  emit('in_progress', { response })
  for await (const part of parts) {
    const { item, opening, events } = itemFor(part, issued.nextNumber(), body)
    if ('encrypted_content' in item) issued.opaque.add(item.encrypted_content)
    else issued.reasoningBefore.set(item.id, output.findLast(({ type }) => type === 'reasoning')?.id)
    const output_index = output.length
    emit('output_item.added', { output_index, item: { ...item, ...opening } })
    for (const [type, fields] of events) emit(type, { output_index, item_id: item.id, ...fields })
    emit('output_item.done', { output_index, item })
    output.push(item)
  }
  const status = ending === 'cutOff' ? 'incomplete' : 'completed'
  const incomplete_details = ending === 'cutOff' ? { reason: 'max_output_tokens' } : null
  const counts = {
    input_tokens: usage.input,
    input_tokens_details: { cached_tokens: usage.cached },
    output_tokens: usage.output,
    total_tokens: usage.input + usage.output,
  }
  emit(status, { response: { ...response, status, incomplete_details, usage: counts } })
}

const ID_PREFIXES = { message: 'msg', reasoning: 'rs', function_call: 'fc' }
const NOT_FOR_CHATGPT =
  `background conversation max_output_tokens max_tool_calls metadata moderation multi_agent
  previous_response_id prompt prompt_cache_retention safety_identifier temperature top_logprobs top_p truncation
  user`.split(/\s+/)

const reasoningIn = (body) => itemsIn(body).filter(({ type }) => type === 'reasoning')
const isByModel = (item) => item?.role === 'assistant' || /^reasoning$|_call$/.test(item?.type)

/** The limits are documented but their errors are not, so these messages are approximate. */
const forChatGpt = (name, breaches): Rule => ({
  name: `ChatGPT ${name}`,
  source: 'https://developers.openai.com/siwc/token-sharing-open-source/preview-limitations',
  breaches: (request) => (isChatGpt(request) ? breaches(request.body) : []),
})

const rules: Rule[] = [
  {
    name: 'chat-shaped tool',
    source: 'https://github.com/diegosouzapw/OmniRoute/issues/1914',
    code: 'missing_required_parameter',
    *breaches({ body }) {
      for (const [at, { type, name }] of toolsIn(body).entries())
        if (type === 'function' && !name) yield `Missing required parameter: 'tools[${at}].name'.`
    },
  },
  toolName((body) => toolsIn(body).flatMap(({ name }, at) => (name ? [[`tools[${at}].name`, name]] : []))),
  {
    name: 'empty message',
    source: 'None found',
    code: 'missing_required_parameter',
    *breaches({ body }) {
      for (const [at, { type, content = null }] of itemsIn(body).entries())
        if (type === 'message' && content === null)
          yield `Missing required parameter: 'input[${at}].content'.`
    },
  },
  {
    name: 'item id shape',
    source:
      'https://github.com/jlcodes99/cockpit-tools/issues/2090 https://github.com/earendil-works/pi/issues/1022',
    code: 'invalid_value',
    *breaches({ body }) {
      for (const [at, { type, id }] of itemsIn(body).entries()) {
        if (!id) continue
        const invalid = `Invalid 'input[${at}].id': '${id}'. Expected an ID that`
        if (!id.startsWith(ID_PREFIXES[type] ?? '')) yield `${invalid} begins with '${ID_PREFIXES[type]}'.`
        if (/[^\w-]/.test(id)) yield `${invalid} contains letters, numbers, underscores, or dashes.`
      }
    },
  },
  {
    name: 'id length',
    source: 'https://github.com/earendil-works/pi/issues/1022',
    code: 'string_above_max_length',
    *breaches({ body }) {
      for (const [at, item] of itemsIn(body).entries())
        for (const field of ['id', 'call_id']) yield* overLong(`input[${at}].${field}`, item[field], 64)
    },
  },
  {
    name: 'duplicate id',
    source: 'https://github.com/earendil-works/pi/issues/5151',
    *breaches({ body }) {
      for (const { id } of repeated(itemsIn(body), (item) => item.id))
        if (id)
          yield `Duplicate item found with id ${id}. Remove duplicate items from your input and try again.`
    },
  },
  {
    name: 'result without call',
    source: 'https://github.com/microsoft/vscode/issues/320060',
    *breaches({ body }) {
      const called = new Set()
      for (const { type, call_id } of itemsIn(body)) {
        if (type === 'function_call') called.add(call_id)
        if (type === 'function_call_output' && !called.has(call_id))
          yield `No tool call found for function call output with call_id ${call_id}.`
      }
    },
  },
  {
    name: 'call without result',
    source: 'https://github.com/jlcodes99/cockpit-tools/issues/1234',
    *breaches({ body }) {
      const open = new Set<string>()
      for (const { type, role, call_id } of [...itemsIn(body), { role: 'user' }]) {
        if (type === 'function_call') open.add(call_id)
        if (type === 'function_call_output') open.delete(call_id)
        if (role === 'user') for (const id of open) yield `No tool output found for function call ${id}.`
      }
    },
  },
  {
    name: 'reasoning not stored',
    source: 'https://github.com/anomalyco/opencode/issues/7724',
    status: 404,
    *breaches({ body }) {
      for (const { id, encrypted_content } of reasoningIn(body))
        if (body.store === false && !encrypted_content)
          yield `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false. Try again with \`store\` set to true, or remove this item from your input.`
    },
  },
  {
    name: 'unknown encrypted_content',
    source: 'https://github.com/openai/codex/issues/8145',
    code: 'invalid_encrypted_content',
    *breaches({ body }, { issued }) {
      for (const { encrypted_content } of reasoningIn(body))
        if (encrypted_content && !issued.opaque.has(encrypted_content))
          yield `The encrypted content ${encrypted_content} could not be verified.`
    },
  },
  {
    name: 'reasoning without following item',
    source: 'https://github.com/continuedev/continue/issues/8933',
    *breaches({ body }) {
      const items = itemsIn(body)
      for (const [at, { type, id }] of items.entries())
        if (type === 'reasoning' && !isByModel(items[at + 1]))
          yield `Item '${id}' of type 'reasoning' was provided without its required following item.`
    },
  },
  {
    name: 'item without its reasoning',
    source: 'https://github.com/TanStack/ai/issues/1212',
    *breaches({ body }, { issued }) {
      let latest
      for (const { type, id } of itemsIn(body)) {
        if (type === 'reasoning') latest = id
        const required = issued.reasoningBefore.get(id)
        if (required && required !== latest)
          yield `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${required}'.`
      }
    },
  },
  forChatGpt('stream and store', function* ({ stream: isStreamed, store, input }) {
    if (isStreamed !== true) yield 'Stream must be set to true'
    if (store !== false) yield 'Store must be set to false'
    if (!Array.isArray(input)) yield 'Input must be a list'
  }),
  forChatGpt('system role', function* (body) {
    if (itemsIn(body).some(({ role }) => role === 'system')) yield 'System messages are not allowed'
  }),
  forChatGpt('unsupported field', function* (body) {
    for (const field of NOT_FOR_CHATGPT) if (field in body) yield `Unsupported parameter: ${field}`
  }),
  forChatGpt('tool outside a namespace', function* ({ tools = [] }) {
    if (tools.some(({ type }) => type === 'function' || type === 'custom'))
      yield 'Function and custom tools must be grouped in a namespace'
  }),
  pastWindow(
    'https://github.com/anomalyco/opencode/issues/6071',
    () => 'Your input exceeds the context window of this model. Please adjust your input and try again.',
  ),
]

export const leadingInstruction = (body) =>
  body.instructions ? undefined : itemsIn(body).find((item, at) => at === 0 && isInstruction(item))

export const responses = {
  route: /\/responses$/,
  systemOf: (body) => textOf(leadingInstruction(body)?.content ?? body.instructions),
  errorBody: openAiError,
  stream,
  rules,
}
