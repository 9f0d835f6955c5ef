// Gets one reply, retrying after temporary failures and without the features that the server refuses.
import type { Host } from '#core/config'
import { pause } from '#core/platform'
import type { AssistantMessage } from '#shared/chat'
import { textOf } from '#shared/lib'
import { phrase, problem, type Problem } from '#shared/problems'
import { findInCatalogue } from './adapter/catalogue.ts'
import { attemptReply, type ModelRequest } from './attempt.ts'
import type { Endpoint } from './endpoint.ts'
import { lacksToolTemplate } from './own-server.ts'
import { countImages, withoutRefusedImages } from './refused-images.ts'
import { retryWait } from './retry.ts'

type Refused = NonNullable<AssistantMessage['refused']>

const SIGNATURE_REFUSED =
  /signature|encrypted.content|thinking.{0,40}block|reasoning_(content|details)|messages.{0,40}reasoning/i
const EFFORT_REFUSED = /reasoning|thinking|effort/i
/** As Ollama, vLLM, llama.cpp and OpenRouter word it. */
const TOOLS_REFUSED = /does not support tools|enable-auto-tool-choice|tools param requires|support tool use/i

const warn = ({ onDelta }: ModelRequest, cause: Problem) => onDelta?.({ type: 'warning', problem: cause })

/** It never throws: a stop or a failure is the reply's `stop`, and the text so far is kept. */
export async function streamReply(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
): Promise<AssistantMessage> {
  const { model } = endpoint

  const ask = (imagesLeftOut?: AssistantMessage['imagesLeftOut']) =>
    withoutRefusedParts(host, endpoint, {
      ...request,
      messages: withoutRefusedImages(request.messages, model, imagesLeftOut),
    })
  const imagesSent = (scope?: AssistantMessage['imagesLeftOut']) =>
    countImages(withoutRefusedImages(request.messages, model, scope))

  const known = imagesSent() > 0 ? await findInCatalogue(endpoint) : undefined
  if (known?.isOwn && !known.entry.input.includes('image')) {
    warn(request, problem('imagesNotRead', { model }))
    return { ...(await ask('all')), imagesLeftOut: 'all' }
  }

  let reply = await ask()
  // Drops only the latest images first, and all of them if that is refused too.
  for (const imagesLeftOut of ['latest', 'all'] as const) {
    if (reply.problem?.code !== 'imageRefused' || reply.text) break
    if (imagesSent(imagesLeftOut) === imagesSent(reply.imagesLeftOut)) continue
    if (!reply.imagesLeftOut) warn(request, reply.problem)
    reply = { ...(await ask(imagesLeftOut)), imagesLeftOut }
  }
  return reply
}

/** What the model has refused earlier in the conversation is not tried again. */
function refusedBefore({ model, effort }: Endpoint, { messages }: ModelRequest): Refused {
  const earlier = messages.flatMap((message) =>
    message.role === 'assistant' && message.model === model ? (message.refused ?? []) : [],
  )
  return {
    effort: earlier.find((refused) => effort && refused.effort === effort)?.effort,
    tools: earlier.some(({ tools }) => tools),
  }
}

function partToLeaveOut(
  cause: Problem | undefined,
  { effort }: Endpoint,
  request: ModelRequest,
  made: Refused,
): Refused | undefined {
  if (!cause || !['requestRefused', 'modelNotFound', 'serverError'].includes(cause.code)) return undefined
  // A model's own name may hold such a word.
  const detail = textOf(cause.params.detail).replaceAll(textOf(cause.params.model), '')
  if (!made.tools && TOOLS_REFUSED.test(detail)) return { tools: true }
  if (cause.code !== 'requestRefused') return undefined
  const hasSigned = request.messages.some((message) => message.role === 'assistant' && message.carried)
  if (!made.reasoning && hasSigned && SIGNATURE_REFUSED.test(detail)) return { reasoning: true }
  return !made.effort && effort && EFFORT_REFUSED.test(detail) ? { effort } : undefined
}

async function withoutRefusedParts(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
): Promise<AssistantMessage> {
  const { model } = endpoint
  const known = refusedBefore(endpoint, request)
  known.tools ||= request.prefix.tools.length > 0 && (await lacksToolTemplate(host, endpoint))
  let refused: Refused | undefined
  for (;;) {
    const made = { ...known, ...refused }
    const reply = await withRetries(host, endpoint, request, made)
    const leftOut =
      reply.text || reply.reasoning ? undefined : partToLeaveOut(reply.problem, endpoint, request, made)
    // A feature is recorded as refused only if leaving it out helped.
    if (!leftOut) return refused && !reply.problem ? { ...reply, refused } : reply
    refused = { ...refused, ...leftOut }
    const detail = textOf(reply.problem?.params.detail)
    if (leftOut.effort) warn(request, problem('effortRefused', { model, effort: leftOut.effort, detail }))
    if (leftOut.tools) warn(request, problem('toolsRefused', { model, detail }))
  }
}

async function withRetries(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
  refused: Refused,
): Promise<AssistantMessage> {
  const { signal, onDelta } = request
  for (let attempt = 1; ; attempt++) {
    const { reply, wait } = await attemptReply(host, endpoint, request, refused)
    const { problem: cause, ...rest } = reply
    // A reply that has begun to show is never retried.
    if (!cause || reply.text || reply.reasoning) return reply
    const seconds = retryWait(endpoint, cause, attempt, wait)
    if (seconds === undefined) return reply

    onDelta?.({ type: 'status', status: phrase('statusRetrying', { seconds: Math.ceil(seconds), cause }) })
    await pause(seconds * 1000, signal)
    if (signal.aborted) return { ...rest, stop: 'stopped' }
  }
}
