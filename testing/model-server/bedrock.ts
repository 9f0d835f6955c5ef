// Amazon Bedrock's ConverseStream, in AWS event-stream frames.
import { crc32 } from 'node:zlib'
import { argumentsOf, pieces } from './reply.ts'
import { missingFrom, pastWindow, textOf, type Rule } from './rule.ts'

const STRING_HEADER = 7

function uint32(value) {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

const withChecksum = (...chunks) => Buffer.concat([...chunks, uint32(crc32(Buffer.concat(chunks)))])

function frame(type, event) {
  const fields = { ':message-type': 'event', ':event-type': type, ':content-type': 'application/json' }
  const headers = Buffer.concat(
    Object.entries(fields).flatMap(([name, value]) =>
      [[name.length], name, [STRING_HEADER, 0, value.length], value].map((bytes) => Buffer.from(bytes)),
    ),
  )
  const payload = Buffer.from(JSON.stringify(event))
  const prelude = withChecksum(uint32(16 + headers.length + payload.length), uint32(headers.length))
  return withChecksum(prelude, headers, payload)
}

async function stream(send, { parts, ending, usage }, _request, issued) {
  send(frame('messageStart', { role: 'assistant' }))
  let contentBlockIndex = 0
  const write = (delta) => send(frame('contentBlockDelta', { contentBlockIndex, delta }))
  for await (const { reasoning, text, call } of parts) {
    if (call) {
      const start = { toolUse: { toolUseId: call.id, name: call.name } }
      send(frame('contentBlockStart', { contentBlockIndex, start }))
      write({ toolUse: { input: argumentsOf(call) } })
    } else if (reasoning === undefined) {
      for (const piece of pieces(text)) write({ text: piece })
    } else {
      write({ reasoningContent: { text: reasoning } })
      write({ reasoningContent: { signature: `signed-${issued.nextNumber()}` } })
    }
    send(frame('contentBlockStop', { contentBlockIndex: contentBlockIndex++ }))
  }
  send(
    frame('messageStop', {
      stopReason: { cutOff: 'max_tokens', calls: 'tool_use', done: 'end_turn' }[ending],
    }),
  )
  const counts = {
    inputTokens: usage.input - usage.cached,
    cacheReadInputTokens: usage.cached,
    outputTokens: usage.output,
    totalTokens: usage.input + usage.output,
  }
  send(frame('metadata', { usage: counts, metrics: { latencyMs: 1 } }))
}

const idsIn = (message, kind) => message?.content.flatMap((block) => block[kind]?.toolUseId ?? []) ?? []

const rules: Rule[] = [
  {
    name: 'role order',
    source: 'https://github.com/microsoft/semantic-kernel/issues/10281',
    *breaches({ body }) {
      if (body.messages.some(({ role }, at) => role !== (at % 2 === 0 ? 'user' : 'assistant')))
        yield 'A conversation must alternate between user and assistant roles. Make sure the conversation alternates between user and assistant roles and try again.'
    },
  },
  {
    name: 'empty message',
    source: 'https://github.com/earendil-works/pi/pull/3443',
    *breaches({ body }) {
      for (const [at, { content }] of body.messages.entries())
        if (content.length === 0)
          yield `The content field in the Message object at messages.${at} is empty. Add a ContentBlock object to the content field and try again.`
    },
  },
  {
    name: 'blank text',
    source: 'https://github.com/LibreChat-AI/agents/pull/501',
    *breaches({ body }) {
      for (const [at, { content }] of body.messages.entries())
        for (const [index, { text }] of content.entries())
          if (text?.trim() === '')
            yield `The text field in the ContentBlock object at messages.${at}.content.${index} is blank. Add text to the text field, and try again.`
    },
  },
  {
    name: 'result without call',
    source: 'https://github.com/strands-agents/harness-sdk/issues/1435',
    *breaches({ body: { messages } }) {
      for (const [at, message] of messages.entries())
        if (idsIn(message, 'toolResult').length > idsIn(messages[at - 1], 'toolUse').length)
          yield `The number of toolResult blocks at messages.${at}.content exceeds the number of toolUse blocks of previous turn.`
    },
  },
  {
    name: 'call without result',
    source: 'https://github.com/genkit-ai/aws-bedrock-js-plugin/issues/664',
    *breaches({ body: { messages } }) {
      for (const [at, message] of messages.entries()) {
        const open = missingFrom(idsIn(messages[at + 1], 'toolResult'), idsIn(message, 'toolUse'))
        if (open.length > 0)
          yield `Expected toolResult blocks at messages.${at + 1}.content for the following Ids: ${open.join(', ')}`
      }
    },
  },
  {
    name: 'tool name',
    source: 'None found',
    *breaches({ body }) {
      for (const { toolSpec } of body.toolConfig?.tools ?? [])
        if (toolSpec && !/^[\w-]{1,64}$/.test(toolSpec.name))
          yield `Value '${toolSpec.name}' at 'toolSpec.name' failed to satisfy constraint: Member must satisfy regular expression pattern: [a-zA-Z0-9_-]+`
    },
  },
  pastWindow(
    'https://github.com/aws-samples/assessment-generator/issues/2',
    () => 'Input is too long for requested model.',
  ),
]

export const bedrock = {
  route: /\/model\/(?<model>.+)\/converse-stream$/,
  systemOf: ({ system }) => textOf(system),
  contentType: 'application/vnd.amazon.eventstream',
  errorHeaders: { 'x-amzn-errortype': 'ValidationException' },
  errorBody: (message) => ({ message }),
  stream,
  rules,
}
