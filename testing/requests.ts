// Recorded requests in one form, whichever protocol they came by, and without cache markers.

const textOf = (content) =>
  [content ?? []]
    .flat()
    .map((part) => (typeof part === 'string' ? part : (part.text ?? '')))
    .join('')

function openAiSteps(message) {
  if (message.role === 'tool') return [{ result: message.tool_call_id, text: textOf(message.content) }]
  const calls = (message.tool_calls ?? []).map(({ id, function: call }) => ({
    call: id,
    name: call.name,
    input: JSON.parse(call.arguments),
  }))
  return [
    ...(textOf(message.content) ? [{ role: message.role, text: textOf(message.content) }] : []),
    ...calls,
  ]
}

function anthropicSteps({ role, content }) {
  return content.flatMap((block) => {
    if (block.type === 'tool_use') return [{ call: block.id, name: block.name, input: block.input }]
    if (block.type === 'tool_result') return [{ result: block.tool_use_id, text: textOf(block.content) }]
    return block.type === 'text' ? [{ role, text: block.text }] : []
  })
}

function geminiSteps({ role, parts }) {
  return parts.flatMap(({ functionCall: call, functionResponse: result, thought, text }) => {
    if (call) return [{ call: call.id, name: call.name, input: call.args }]
    if (result) return [{ result: result.id, text: result.response.content ?? result.response.error }]
    return thought ? [] : [{ role: role === 'model' ? 'assistant' : role, text }]
  })
}

const DECODERS = {
  openai: ({ tools = [], messages }) => ({
    tools: tools.map((tool) => tool.function),
    steps: messages.slice(1).flatMap(openAiSteps),
  }),
  anthropic: ({ tools = [], messages }) => ({ tools, steps: messages.flatMap(anthropicSteps) }),
  gemini: ({ tools = [], contents }) => ({
    tools: tools.flatMap((group) => group.functionDeclarations),
    steps: contents.flatMap(geminiSteps),
  }),
}

/** `steps` are the texts, calls and results of the conversation, in order. */
export function decode({ protocol, body, system }) {
  const { tools, steps } = DECODERS[protocol](body)
  const definitions = tools.map(({ name, description, parameters, input_schema, parametersJsonSchema }) => ({
    name,
    description,
    parameters: parameters ?? input_schema ?? parametersJsonSchema,
  }))
  return { system, tools: definitions, steps }
}

export const asksForSummary = (request) =>
  decode(request).steps[0]?.text?.startsWith('Summarise the conversation') === true

/** The ids of calls without a result, and of results without a call. */
export function unpaired(steps) {
  const idsOf = (kind) => new Set(steps.flatMap((step) => step[kind] ?? []))
  return [...idsOf('call').symmetricDifference(idsOf('result'))]
}
