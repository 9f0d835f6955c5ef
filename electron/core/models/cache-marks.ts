// Claude caches only up to marked places, and takes four: the end of the prefix's stable part, which
// outlives a change to memory or skills; the end of the prefix; and the last two messages.
import type { LanguageModelV4Message } from '@ai-sdk/provider'
import type { PrefixSection, SectionKind } from '#shared/chat.ts'
import { isRecord } from '#shared/values.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'

export interface CachePlan {
  /** Joined, these are the system text. Each ends at a mark. */
  system: string[]
  mark: { type: 'ephemeral'; ttl?: '1h' }
}

const VOLATILE: SectionKind[] = ['index', 'memory', 'user']

export function cachePlan(
  { protocol, provider, baseUrl, model, cacheTtl }: Endpoint,
  { system, sections }: { system: string; sections?: PrefixSection[] },
  attended = false,
): CachePlan | undefined {
  const isRouted = (ownerOf(baseUrl) ?? provider).id === 'openrouter' && /claude/i.test(model)
  if (!cacheTtl || !sections || !(protocol === 'anthropic' || isRouted)) return undefined

  const cut = sections.findLast(({ kind }) => !VOLATILE.includes(kind))?.end ?? 0
  const parts = [system.slice(0, cut), system.slice(cut)]
  const isLong = cacheTtl === '1h' || (cacheTtl === 'auto' && attended)
  return {
    // A blank block is refused.
    system: parts.every((part) => part.trim()) ? parts : [system],
    mark: { type: 'ephemeral', ...(isLong && { ttl: '1h' }) },
  }
}

/** For Anthropic's own protocol. */
export function markPrompt(
  prompt: LanguageModelV4Message[],
  { system, mark }: CachePlan,
): LanguageModelV4Message[] {
  const providerOptions = { anthropic: { cacheControl: mark } }
  const messages = prompt.filter(({ role }) => role !== 'system')
  return [
    ...system.map((content) => ({ role: 'system', content, providerOptions }) as const),
    ...messages.slice(0, -2),
    ...messages.slice(-2).map((message) => ({ ...message, providerOptions })),
  ]
}

const textPart = (text: string) => ({ type: 'text', text })

/** For OpenRouter, which reads marks on parts only. All text goes as parts, so a mark that moves on changes nothing else. */
export function markChatBody(
  body: Record<string, unknown>,
  { system, mark }: CachePlan,
): Record<string, unknown> {
  const marked = (part: unknown) => (isRecord(part) ? { ...part, cache_control: mark } : part)
  const messages = [body.messages]
    .flat()
    .filter(isRecord)
    .filter(({ role }) => role !== 'system')
    .map(({ content, ...rest }) => ({
      ...rest,
      content: content && typeof content === 'string' ? [textPart(content)] : content,
    }))
  const withParts = messages.flatMap(({ content }) => (Array.isArray(content) ? [content] : []))
  for (const parts of withParts.slice(-2)) parts.push(marked(parts.pop()))
  return { ...body, messages: [{ role: 'system', content: system.map(textPart).map(marked) }, ...messages] }
}
