import type { Host } from '#core/config'

const KEEP_MS = 10 * 60_000

/** Caches a server's answers about itself for ten minutes, so that they do not delay every request. */
export function recentAnswers<T>() {
  const byHost = new WeakMap<Host, Map<string, { at: number; answer: Promise<T> }>>()
  return (host: Host, url: string, ask: (last?: Promise<T>) => Promise<T>): Promise<T> => {
    const known = byHost.get(host) ?? new Map<string, { at: number; answer: Promise<T> }>()
    byHost.set(host, known)
    const kept = known.get(url)
    if (kept && Math.abs(host.now() - kept.at) < KEEP_MS) return kept.answer
    const answer = ask(kept?.answer)
    known.set(url, { at: host.now(), answer })
    return answer
  }
}
