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

/** `steps` are the texts, calls and results of the conversation, in order. */
export function decode({ path, body, system }) {
  const isAnthropic = path.endsWith('/messages')
  const tools = (body.tools ?? []).map((tool) =>
    isAnthropic
      ? { name: tool.name, description: tool.description, parameters: tool.input_schema }
      : {
          name: tool.function.name,
          description: tool.function.description,
          parameters: tool.function.parameters,
        },
  )
  return {
    system,
    tools,
    steps: isAnthropic ? body.messages.flatMap(anthropicSteps) : body.messages.slice(1).flatMap(openAiSteps),
  }
}

export const asksForSummary = (request) =>
  decode(request).steps[0]?.text?.startsWith('Summarise the conversation') === true

/** The ids of calls without a result, and of results without a call. */
export function unpaired(steps) {
  const idsOf = (kind) => new Set(steps.flatMap((step) => step[kind] ?? []))
  return [...idsOf('call').symmetricDifference(idsOf('result'))]
}
