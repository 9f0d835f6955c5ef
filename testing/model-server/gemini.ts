// Gemini's streamGenerateContent, at Google AI and at Vertex.
import { pieces, sse } from './reply.ts'
import { pastWindow, textOf, type Rule } from './rule.ts'

const DUMMY_SIGNATURE = 'skip_thought_signature_validator'

const checksSignatures = (model) => Number(/gemini-(\d+)/.exec(model)?.[1]) >= 3

const chunk = (parts, finishReason?: string, usageMetadata?: object) =>
  sse({ candidates: [{ content: { role: 'model', parts }, finishReason }], usageMetadata })

/** Gemini sends a call whole, and signs the first call of a reply that it thought about, or else its end. */
async function stream(send, { parts, ending, usage }, { model }, issued) {
  let [hasThought, hasCalled] = [false, false]
  function sign() {
    // Clients drop a signature that is not base64, so its length is a multiple of four.
    const signature = `geminiSigned${String(issued.nextNumber()).padStart(8, '0')}`
    issued.opaque.add(signature)
    return signature
  }
  const unsent: object[] = []
  for await (const { reasoning, text, call } of parts) {
    if (call) {
      const isSigned = !hasCalled && (hasThought || checksSignatures(model))
      const functionCall = { id: call.id, name: call.name, args: call.input }
      unsent.push({ functionCall, ...(isSigned && { thoughtSignature: sign() }) })
      hasCalled = true
      continue
    }
    if (unsent.length > 0) send(chunk(unsent.splice(0)))
    if (reasoning) send(chunk([{ text: reasoning, thought: true }]))
    for (const piece of pieces(text)) send(chunk([{ text: piece }]))
    hasThought ||= reasoning !== undefined
  }
  if (unsent.length === 0)
    unsent.push({ text: '', ...(hasThought && !hasCalled && { thoughtSignature: sign() }) })
  const counts = {
    promptTokenCount: usage.input,
    candidatesTokenCount: usage.output,
    cachedContentTokenCount: usage.cached || undefined,
    totalTokenCount: usage.input + usage.output,
  }
  send(chunk(unsent, ending === 'cutOff' ? 'MAX_TOKENS' : 'STOP', counts))
}

const callsIn = (turn) => turn?.parts.filter((part) => part.functionCall) ?? []
const resultsIn = (turn) => turn?.parts.filter((part) => part.functionResponse) ?? []

const rules: Rule[] = [
  {
    name: 'empty message',
    source: 'https://github.com/egoist/chatwise-releases/issues/250',
    *breaches({ body }) {
      for (const [at, { parts }] of body.contents.entries())
        if (!parts?.length)
          yield `* GenerateContentRequest.contents[${at}].parts: contents.parts must not be empty.`
    },
  },
  {
    name: 'blank text',
    source: 'https://github.com/zuisong/gemini-openai-proxy/issues/83',
    *breaches({ body }) {
      if (body.contents.some(({ parts }) => parts.some((part) => part.text === '' && !part.thoughtSignature)))
        yield 'Unable to submit request because it has an empty text parameter. Add a value to the parameter and try again.'
    },
  },
  {
    name: 'result without call',
    source: 'https://github.com/langchain-ai/langchain/issues/27799',
    *breaches({ body: { contents } }) {
      if (contents.some((turn, at) => resultsIn(turn).length > 0 && callsIn(contents[at - 1]).length === 0))
        yield 'Please ensure that function response turn comes immediately after a function call turn.'
    },
  },
  {
    name: 'call without result',
    source: 'https://github.com/google-gemini/gemini-cli/issues/3814',
    *breaches({ body: { contents } }) {
      if (contents.some((turn, at) => callsIn(turn).length !== resultsIn(contents[at + 1]).length))
        yield 'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.'
    },
  },
  {
    name: 'call turn order',
    source: 'https://github.com/google-gemini/gemini-cli/issues/11814',
    *breaches({ body: { contents } }) {
      if (
        contents.some(
          (turn, at) => callsIn(turn).length > 0 && (at === 0 || contents[at - 1].role === 'model'),
        )
      )
        yield 'Please ensure that function call turn comes immediately after a user turn or after a function response turn.'
    },
  },
  {
    name: 'tool name',
    source: 'https://github.com/cline/cline/issues/7339',
    *breaches({ body: { tools = [] } }) {
      for (const [group, { functionDeclarations = [] }] of tools.entries())
        for (const [at, { name = '' }] of functionDeclarations.entries())
          if (!/^[a-z_][\w.:-]{0,63}$/i.test(name))
            yield `* GenerateContentRequest.tools[${group}].function_declarations[${at}].name: Invalid function name. Must start with a letter or an underscore.`
    },
  },
  {
    name: 'signature missing',
    source:
      'https://github.com/octos-org/octos/pull/1897 https://github.com/BigPizzaV3/CodexPlusPlus/issues/332',
    *breaches({ model, body: { contents } }) {
      if (!checksSignatures(model)) return
      const asked = contents.findLastIndex((turn) => turn.role !== 'model' && resultsIn(turn).length === 0)
      for (const [at, turn] of contents.entries()) {
        const [first] = callsIn(turn)
        if (at > asked && first && !first.thoughtSignature)
          yield `Function call is missing a thought_signature in functionCall parts. Additional data, function call \`default_api:${first.functionCall.name}\` , position ${at + 1}.`
      }
    },
  },
  {
    name: 'unknown signature',
    source: 'https://github.com/google-gemini/gemini-cli/issues/13467',
    *breaches({ model, body }, { issued }) {
      if (!checksSignatures(model)) return
      for (const { thoughtSignature: signature } of body.contents.flatMap(({ parts }) => parts))
        if (signature && signature !== DUMMY_SIGNATURE && !issued.opaque.has(signature))
          yield 'Corrupted thought signature.'
    },
  },
  pastWindow(
    'https://github.com/google-gemini/gemini-cli/issues/13006',
    (tokens, window) =>
      `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${window}).`,
  ),
]

export const gemini = {
  route: /\/(?<model>[^/]+):streamGenerateContent$/,
  systemOf: ({ systemInstruction }) => textOf(systemInstruction?.parts),
  errorBody: (message) => ({ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }),
  stream,
  rules,
}
