import { z } from 'zod'
import { readPassage, searchSessions } from '#core/sessions'
import { explain, failure, problem } from '#shared/problems'
import type { FoundSession, Passage } from '#shared/search'
import { defineTool, type ToolContext, type ToolReply } from '../tool.ts'

const MAX_REPLY_CHARS = 16_000
const MESSAGE_CHARS = 1500
const READ_WINDOW = 15
const ROLES = ['user', 'assistant', 'tool']

// Models often send every field, with the unused ones empty.
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())
const whole = optional(z.coerce.number().int())
const searchInput = z.object({
  query: optional(z.string()),
  limit: whole,
  sort: optional(z.enum(['newest', 'oldest'])),
  role_filter: optional(z.string()).describe('Of user,assistant,tool'),
  session_id: optional(z.string()),
  around_message_id: whole,
  window: whole,
  profile: optional(z.string()).meta({ deprecated: true }),
})
type Input = z.infer<typeof searchInput>

const clamp = (value: number, most: number) => Math.max(1, Math.min(most, value))

export const sessionSearchTool = defineTool({
  name: 'session_search',
  toolset: 'session_search',
  effects: ['knowledge'],
  isReadOnly: true,
  description:
    'Recall past conversations. query finds messages with all its words, then near matches (also "a phrase", OR, NOT). ' +
    'session_id reads a session; add around_message_id to scroll. No arguments lists recent sessions.',
  input: searchInput,

  async run(input, context) {
    const { profile, session } = context
    if (input.profile && input.profile !== profile.id)
      throw failure('searchOtherProfile', { profile: profile.id })
    if (session.ignoreRules && (input.session_id ?? session.id) !== session.id)
      throw failure('searchIsolated')
    const isSearch = !input.session_id || (input.query?.trim() && !input.around_message_id)
    return { content: await (isSearch ? search(input, context) : read(input, context)) }
  },
})

function describe({ id, title, origin, source, updatedAt, messageCount }: FoundSession) {
  const when = new Date(updatedAt).toISOString().slice(0, 16)
  return { session_id: id, title, app: origin, source, when: `${when}Z`, message_count: messageCount }
}

async function search(input: Input, { profile, session, signal }: ToolContext): Promise<ToolReply> {
  const roles = input.role_filter?.toLowerCase().match(/\w+/g) ?? undefined
  const unknown = roles?.find((role) => !ROLES.includes(role))
  if (unknown) throw failure('searchRoleUnknown', { role: unknown })

  const { hits, total, problems } = await searchSessions(profile, {
    text: input.query ?? '',
    limit: clamp(input.limit || 3, 10),
    sort: input.sort,
    roles,
    near: 'after',
    asker: session.id,
    within: session.ignoreRules ? session.id : input.session_id,
    origin: session.ignoreRules ? 'talaria' : undefined,
    signal,
  })
  const notes = [
    total > hits.length &&
      `Showing ${hits.length} of ${total} sessions. Add words, or raise limit (at most 10).`,
    hits.length > 0 && 'To read more, pass session_id, with match_message_id as around_message_id.',
    total === 0 && input.query && 'Nothing was found. Try other words.',
    session.ignoreRules && explain(problem('searchIsolated')),
    ...problems.map(explain),
  ]
  return {
    success: true,
    results: hits.map(({ conversation, messageId, snippet, isNear }) => ({
      ...describe(conversation),
      match_message_id: messageId,
      snippet: snippet.text,
      near_match: isNear,
    })),
    count: total,
    note: notes.filter(Boolean).join(' ') || undefined,
  }
}

async function read(input: Input, { profile }: ToolContext): Promise<ToolReply> {
  const around = input.around_message_id || undefined
  const window = around ? clamp(input.window || 5, 20) : READ_WINDOW
  const request = { sessionId: input.session_id ?? '', around, window, terms: [] }
  // Each message gets less room until all fit, so that scrolling skips none.
  for (let chars = MESSAGE_CHARS; ; chars = Math.floor(chars / 2)) {
    const reply = replyWith(await readPassage(profile, { ...request, chars }))
    if (chars < 20 || JSON.stringify(reply).length <= MAX_REPLY_CHARS) return reply
  }
}

function replyWith({ conversation, lines, before, after }: Passage): ToolReply {
  const notes = [
    before + after > 0 && 'There are more messages: pass the first or last id as around_message_id.',
    lines.some(({ cut }) => cut) && 'Long messages were cut. For more of one, scroll to it with window 1.',
  ]
  return {
    success: true,
    ...describe(conversation),
    messages: lines.map(({ id, role, tool, text, cut }) => ({
      id,
      role,
      tool,
      content: text,
      cut: cut || undefined,
    })),
    messages_before: before,
    messages_after: after,
    note: notes.filter(Boolean).join(' ') || undefined,
  }
}
