import { z } from 'zod'
import { decodeText, parseJson } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import type { ServiceTurn } from '../lib/service.ts'
import { CONTENT, readContent, type Content } from './content.ts'
import { ApiError } from './errors.ts'

export const SESSION_HEADER = 'X-Hermes-Session-Id'

/** Skills put it into paths and commands, where it must stay one plain word. */
const SESSION_ID = /^(?!.*\.\.)\w[\w.:@+=-]{0,255}$/
const ROLES = ['system', 'developer', 'user', 'assistant', 'tool', 'function'] as const
const LEFT_OUT = '[An attachment was left out here.]'

/** Fields that are not named are ignored. */
const BODY = z.object({
  messages: z
    .array(z.object({ role: z.enum(ROLES), content: CONTENT.default([]) }))
    .min(1)
    .max(10_000),
  model: z.string().max(1000).nullish(),
  stream: z.union([z.boolean(), z.stringbool()], 'expected true or false').nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.int().min(1).nullish(),
  logprobs: z.boolean().nullish(),
  modalities: z.array(z.string()).nullish(),
  response_format: z.object({ type: z.string() }).nullish(),
  tool_choice: z.unknown().optional(),
  function_call: z.unknown().optional(),
})

type Body = z.infer<typeof BODY>

export type Asked = Pick<ServiceTurn, 'text' | 'attachments' | 'earlier' | 'instructions'>

export interface ChatRequest {
  asked: Asked
  model?: string
  stream: boolean
  includeUsage: boolean
}

const invalid = (param: string | undefined, cause: Problem) => new ApiError(400, cause, { param })

export function sessionIdOf(header: string | undefined): string | undefined {
  if (header && !SESSION_ID.test(header)) throw invalid(SESSION_HEADER, problem('apiSessionIdInvalid'))
  return header || undefined
}

const forcesCall = (choice: unknown) => Boolean(choice) && choice !== 'auto' && choice !== 'none'

/** To ignore one of these would give the caller an answer of a shape that it does not expect. */
function refuseUnsupported(body: Body): void {
  const asks: [param: string, what: string, isAsked: boolean | null | undefined][] = [
    ['n', 'n > 1', (body.n ?? 1) > 1],
    ['logprobs', 'logprobs', body.logprobs],
    ['modalities', 'modalities', body.modalities?.some((kind) => kind !== 'text')],
    ['response_format', 'response_format', body.response_format && body.response_format.type !== 'text'],
    ['tool_choice', 'tool_choice', forcesCall(body.tool_choice)],
    ['function_call', 'function_call', forcesCall(body.function_call)],
  ]
  for (const [param, what, isAsked] of asks)
    if (isAsked) throw invalid(param, problem('apiUnsupported', { what }))
}

function refuseParts({ refused: [first] }: Content, at: number): void {
  if (first) throw invalid(`messages[${at}].content[${first.index}]`, first.problem)
}

async function askedIn(messages: Body['messages']): Promise<Asked> {
  const last = messages.findLastIndex(({ role }) => role !== 'system' && role !== 'developer')
  if (messages[last]?.role !== 'user') throw invalid('messages', problem('apiNoUserMessage'))

  const instructions: string[] = []
  const earlier: NonNullable<Asked['earlier']> = []
  let asked: Asked = {}
  for (const [at, { role, content: parts }] of messages.entries()) {
    if (role === 'tool' || role === 'function') continue
    const content = await readContent(parts)
    const { text, attachments, refused } = content
    if (role === 'system' || role === 'developer') {
      if (text.trim()) instructions.push(text)
    } else if (at === last) {
      refuseParts(content, at)
      asked = { text, attachments }
    } else {
      // A client keeps a refused message in its history, which must not fail every later call.
      const kept = [text, ...refused.map(() => LEFT_OUT)].filter(Boolean).join('\n')
      if (role === 'user' && attachments.length > 0) earlier.push({ role, text: kept, attachments })
      else if (kept.trim()) earlier.push({ role, text: kept })
    }
  }
  return { ...asked, earlier, instructions: instructions.join('\n\n') || undefined }
}

export async function readRequest(bytes: Uint8Array): Promise<ChatRequest> {
  const json = parseJson(decodeText(bytes)?.text ?? '')
  if (json === undefined) throw invalid(undefined, problem('apiInvalidJson'))
  const { data: body, error } = BODY.safeParse(json)
  if (!body) {
    const { path = [], message = '' } = error.issues[0] ?? {}
    const param = z.core.toDotPath(path) || undefined
    throw invalid(param, problem('apiInvalidField', { field: param ?? 'body', detail: message }))
  }
  refuseUnsupported(body)
  return {
    asked: await askedIn(body.messages),
    model: body.model || undefined,
    stream: body.stream === true,
    includeUsage: body.stream_options?.include_usage === true,
  }
}
