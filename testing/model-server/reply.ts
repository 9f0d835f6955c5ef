// What a test scripts, and what every protocol needs to stream it.

/** `input` may be a string, to send arguments that are not JSON. */
type Call = { name: string; input: unknown; id?: string }

export interface Reply {
  text?: string
  reasoning?: string
  calls?: Call[]
  /** In place of those three, for a reply in any other order. */
  parts?: { reasoning?: string; text?: string; call?: Call }[]
  cutOff?: boolean
  cachedTokens?: number
  /** In place of 1000 and 20. `input` includes the cached tokens. */
  usage?: { input?: number; output?: number }
  /** Sends the text, then waits for this before it ends the reply. */
  hold?: Promise<unknown>
  /** An HTTP error instead. */
  status?: number
  /** That error's whole body, where it is not the usual JSON. */
  body?: string
  headers?: Record<string, string>
  /** Takes over the response, for streams that misbehave. */
  raw?: (response) => unknown
}

export const sse = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`
export const pieces = (text = '') => text.match(/\S+\s*|\s+/g) ?? []
export const argumentsOf = ({ input }) => (typeof input === 'string' ? input : JSON.stringify(input))

/** The hold comes after the last text or reasoning, and before the calls that end the reply. */
async function* paced(parts, hold) {
  const heldFrom = parts.findLastIndex(({ call }) => !call) + 1
  yield* parts.slice(0, heldFrom)
  await hold
  yield* parts.slice(heldFrom)
}

export function streamable(reply: Reply, nextCallId) {
  const { reasoning, text, calls = [] } = reply
  const scripted: Reply['parts'] = reply.parts ?? [
    ...(reasoning ? [{ reasoning }] : []),
    ...(text ? [{ text }] : []),
    ...calls.map((call) => ({ call })),
  ]
  const parts = scripted.map((part) => (part.call ? { call: { id: nextCallId(), ...part.call } } : part))
  return {
    parts: paced(parts, reply.hold),
    ending: reply.cutOff ? 'cutOff' : parts.some(({ call }) => call) ? 'calls' : 'done',
    usage: { input: 1000, output: 20, cached: reply.cachedTokens ?? 0, ...reply.usage },
  }
}
