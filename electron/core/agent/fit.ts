// Whether a prefix leaves the model room to talk, and if not, what to unpin.
import type { Host } from '#core/config'
import type { Endpoint } from '#core/models'
import { prefixTokens, sectionText, type Prefix } from '#shared/chat'
import { estimateTokens, groupDigits } from '#shared/lib'
import { modelLabel } from '#shared/models'
import { Failure, phrase, problem, type Problem } from '#shared/problems'

/** Tokens for a short question and its answer. */
const ROOM_TO_TALK = 768

/** The built-in model counts tokens itself. For other models, only a configured window is trusted. */
export async function misfitOf(host: Host, endpoint: Endpoint, prefix: Prefix): Promise<Problem | undefined> {
  const { tokens, window } = endpoint.local
    ? await (await import('#core/models/local/language-model.ts')).measure(host, endpoint, prefix)
    : { tokens: prefixTokens(prefix), window: endpoint.contextLength ?? Infinity }
  const excess = tokens + ROOM_TO_TALK - window
  if (excess <= 0) return undefined
  return problem('prefixTooLarge', {
    model: modelLabel({ provider: endpoint.provider.id, model: endpoint.model }),
    tokens,
    window,
    advice: adviceFor(prefix, excess, tokens / prefixTokens(prefix)),
  })
}

/** Only the built-in model's count is exact enough to refuse on, so other models get a warning. */
export async function checkFit(host: Host, endpoint: Endpoint, prefix: Prefix): Promise<Problem[]> {
  const misfit = await misfitOf(host, endpoint, prefix)
  if (misfit && endpoint.local) throw new Failure(misfit)
  return misfit ? [misfit] : []
}

/** `scale` turns our estimates into the model's own count. */
function adviceFor(prefix: Prefix, excess: number, scale: number) {
  const parts = prefix.sections
    .filter(({ kind }) => kind !== 'guidance')
    .map((section) => ({
      ...section,
      tokens: Math.round(scale * estimateTokens(sectionText(prefix, section))),
    }))
    .toSorted((a, b) => b.tokens - a.tokens)
  const listed = (chosen: typeof parts) =>
    chosen.map(({ name, tokens }) => `${name} (${groupDigits(tokens)})`).join(', ')

  const skills = parts.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded')
  // Suggest the smallest skill that frees enough on its own, or else the fewest that do.
  const alone = skills.findLast(({ tokens }) => tokens >= excess)
  let freed = 0
  const several = skills.filter(({ tokens }) => (freed += tokens) - tokens < excess)
  if (freed >= excess) return phrase('fitUnpin', { skills: listed(alone ? [alone] : several) })
  return phrase('fitShorten', { parts: listed(parts.slice(0, 4)) })
}
