// Recorded requests in one form, whichever protocol they came by, and without cache markers.
import { blocksOf } from './model-server/anthropic-thinking.ts'
import { isInstruction } from './model-server/openai.ts'
import { itemsIn, leadingInstruction, toolsIn } from './model-server/responses.ts'
import { textOf } from './model-server/rule.ts'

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
  return blocksOf(content).flatMap((block) => {
    if (block.type === 'tool_use') return [{ call: block.id, name: block.name, input: block.input }]
    if (block.type === 'tool_result') return [{ result: block.tool_use_id, text: textOf(block.content) }]
    return block.type === 'text' ? [{ role, text: block.text }] : []
  })
}

/** Calls and results that come without ids are paired by their order. */
function geminiSteps(contents) {
  let [calls, results] = [0, 0]
  return contents.flatMap(({ role, parts }) => {
    if (role === 'model') calls = results = Math.max(calls, results)
    return parts.flatMap(({ functionCall: call, functionResponse: result, thought, text }) => {
      if (call) return [{ call: call.id ?? `call_${++calls}`, name: call.name, input: call.args }]
      if (result) {
        const { output, content, error } = result.response
        return [{ result: result.id ?? `call_${++results}`, text: output ?? content ?? error }]
      }
      return thought || !text ? [] : [{ role: role === 'model' ? 'assistant' : role, text }]
    })
  })
}

function responsesSteps(item) {
  if (item.type === 'function_call')
    return [{ call: item.call_id, name: item.name, input: JSON.parse(item.arguments) }]
  if (item.type === 'function_call_output') return [{ result: item.call_id, text: textOf(item.output) }]
  return item.type === 'message' && textOf(item.content)
    ? [{ role: item.role, text: textOf(item.content) }]
    : []
}

function bedrockSteps({ role, content }) {
  return content.flatMap(({ toolUse: call, toolResult: result, text }) => {
    if (call) return [{ call: call.toolUseId, name: call.name, input: call.input }]
    if (result) return [{ result: result.toolUseId, text: textOf(result.content) }]
    return text ? [{ role, text }] : []
  })
}

const DECODERS = {
  openai: ({ tools = [], messages }) => ({
    tools: tools.map((tool) => tool.function),
    steps: messages.slice(isInstruction(messages[0]) ? 1 : 0).flatMap(openAiSteps),
  }),
  anthropic: ({ tools = [], messages }) => ({ tools, steps: messages.flatMap(anthropicSteps) }),
  gemini: ({ tools = [], contents }) => ({
    tools: tools.flatMap((group) => group.functionDeclarations),
    steps: geminiSteps(contents),
  }),
  responses: (body) => ({
    tools: toolsIn(body),
    steps: itemsIn(body)
      .slice(leadingInstruction(body) ? 1 : 0)
      .flatMap(responsesSteps),
  }),
  bedrock: ({ toolConfig, messages }) => ({
    tools: (toolConfig?.tools ?? []).flatMap(({ toolSpec: tool }) =>
      tool ? [{ ...tool, parameters: tool.inputSchema.json }] : [],
    ),
    steps: messages.flatMap(bedrockSteps),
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
