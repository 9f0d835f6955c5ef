// Claude allows four cache marks: the end of the stable prefix, the end of the prefix, and the last two messages.
import type { SectionKind } from '#shared/chat'
import { isRecord } from '#shared/lib'
import { ownerOf } from '../addresses.ts'
import type { Endpoint } from '../endpoint.ts'
import type { Exchange } from '../exchange.ts'

type Body = Record<string, unknown>

const VOLATILE: SectionKind[] = ['index', 'memory', 'user']

export function cacheLife(
  { cacheTtl }: Endpoint,
  { sections, attended }: Exchange,
): 'none' | 'short' | 'long' {
  if (!cacheTtl || !sections) return 'none'
  return cacheTtl === '1h' || (cacheTtl === 'auto' && attended) ? 'long' : 'short'
}

export const takesMarks = ({ protocol, provider, baseUrl, model }: Endpoint) =>
  protocol === 'anthropic' || ((ownerOf(baseUrl) ?? provider).id === 'openrouter' && /claude/i.test(model))

const textPart = (text: string) => ({ type: 'text', text })

function systemParts({ prompt: { system }, sections = [] }: Exchange): string[] {
  const cut = sections.findLast(({ kind }) => !VOLATILE.includes(kind))?.end ?? 0
  const parts = [system.slice(0, cut), system.slice(cut)]
  // A blank block is refused.
  return parts.every((part) => part.trim()) ? parts : [system]
}

/** Replaces the library's cache marks. All text is sent as parts, so moving a mark changes nothing else. */
export function withCacheMarks(body: Body, endpoint: Endpoint, exchange: Exchange): Body {
  const life = cacheLife(endpoint, exchange)
  const cache_control =
    life === 'none' ? undefined : { type: 'ephemeral', ...(life === 'long' && { ttl: '1h' }) }
  const marked = (part: Body) => ({ ...part, cache_control })
  const unmarked = (parts: unknown[]) =>
    parts.filter(isRecord).map(({ cache_control: _, ...part }): Body => part)

  const messages = [body.messages]
    .flat()
    .filter(isRecord)
    .filter(({ role }) => role !== 'system')
    .map(({ content, ...rest }) => ({
      ...rest,
      content: Array.isArray(content)
        ? unmarked(content)
        : content && typeof content === 'string'
          ? [textPart(content)]
          : content,
    }))
  const withParts = messages.flatMap(({ content }): Body[][] => (Array.isArray(content) ? [content] : []))
  for (const parts of withParts.slice(-2)) {
    // A thinking block takes no mark.
    const at = parts.findLastIndex(({ type }) => type !== 'thinking' && type !== 'redacted_thinking')
    if (parts[at]) parts[at] = marked(parts[at])
  }
  const system = systemParts(exchange).map((text) => marked(textPart(text.toWellFormed())))
  const tools = Array.isArray(body.tools) ? unmarked(body.tools) : undefined
  return endpoint.protocol === 'anthropic'
    ? { ...body, tools, system, messages }
    : { ...body, tools, messages: [{ role: 'system', content: system }, ...messages] }
}
