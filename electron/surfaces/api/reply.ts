// A turn as a chat completion: whole, or in chunks.
import { once } from 'node:events'
import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { TokenUsage } from '#shared/models'
import { ApiError } from './errors.ts'
import { SESSION_HEADER } from './request.ts'
import type { Run, Spoken } from './run.ts'

const KEEP_ALIVE_MS = 5000
/** How long a stream's HTTP status is held back for the model's first output. */
const STATUS_WAIT_MS = 15_000

const usageOf = ({ input, output, cacheRead }: TokenUsage) => ({
  prompt_tokens: input,
  completion_tokens: output,
  total_tokens: input + output,
  prompt_tokens_details: { cached_tokens: cacheRead },
})

const messageOf = ({ content, reasoning_content }: Spoken) => ({
  role: 'assistant',
  content,
  reasoning_content: reasoning_content || undefined,
})

export async function replyWhole(c: Context, run: Run, model: string): Promise<Response> {
  const end = await run.ended
  c.header(SESSION_HEADER, run.sessionId)
  if (end instanceof ApiError) throw end
  const message = { ...messageOf(run.said), refusal: null }
  return c.json({
    id: run.id,
    object: 'chat.completion',
    created: run.created,
    model,
    choices: [{ index: 0, message, logprobs: null, finish_reason: end.finish }],
    usage: usageOf(end.usage),
    talaria: end.talaria,
  })
}

/** Waits for the first output, so that an early failure can still get its own HTTP status. */
async function failureAtStart(run: Run): Promise<ApiError | undefined> {
  const { promise: overdue, resolve } = Promise.withResolvers<void>()
  // The status is never sent while the call is still queued for its session.
  const timer = setInterval(() => run.sessionId && resolve(), STATUS_WAIT_MS)
  const first = await Promise.race([run.ended, overdue, run.isAlive ? Promise.resolve() : once(run, 'alive')])
  clearInterval(timer)
  return first instanceof ApiError ? first : undefined
}

export async function replyInChunks(
  c: Context,
  run: Run,
  model: string,
  includeUsage: boolean,
): Promise<Response> {
  const failed = await failureAtStart(run)
  c.header(SESSION_HEADER, run.sessionId)
  if (failed) throw failed
  c.header('X-Accel-Buffering', 'no')

  const head = { id: run.id, object: 'chat.completion.chunk', created: run.created, model }
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    ...head,
    choices: [{ index: 0, delta, logprobs: null, finish_reason }],
    ...(includeUsage && { usage: null }),
  })
  return streamSSE(c, async (stream) => {
    // Writes keep their order, and a slow reader does not hold the turn up.
    const send = (data: object) => void stream.write(`data: ${JSON.stringify(data)}\n\n`)
    const sendSaid = (delta: Partial<Spoken>) => send(chunk(delta))
    const keepAlive = setInterval(() => void stream.write(': keep-alive\n\n'), KEEP_ALIVE_MS)
    send(chunk({ role: 'assistant', content: '' }))
    for (const [field, text] of Object.entries(run.said)) if (text) sendSaid({ [field]: text })
    run.on('said', sendSaid)
    const end = await run.ended
    run.off('said', sendSaid)
    clearInterval(keepAlive)

    if (end instanceof ApiError) send(end.body)
    else {
      send({ ...chunk({}, end.finish), talaria: end.talaria })
      if (includeUsage) send({ ...head, choices: [], usage: usageOf(end.usage) })
    }
    await stream.write('data: [DONE]\n\n')
  })
}
