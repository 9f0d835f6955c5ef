import { useMemo } from 'react'
import { t, useRemote } from '#renderer/lib'
import { costWords, totalUsage, type TokenUsage } from '#shared/models'
import { useThread, type Place } from './store.ts'

/** Nothing, if the provider reports no counts. */
export function Usage({ of, usage }: { of: 'turn' | 'session'; usage: TokenUsage }) {
  if (usage.input === 0) return null
  const money = costWords(usage, t)
  const text = [t(`chat.${of}Tokens`, { ...usage }), ...money].join(' · ')
  // The composer has room for the cost or the tokens, not both.
  const isBrief = of === 'session' && money.length > 0
  return (
    <span
      className="usage muted figures clip"
      title={usage.cacheWrite > 0 ? `${text}\n${t('chat.cacheWritten', { ...usage })}` : text}
    >
      {isBrief ? t('chat.sessionCost', { cost: money.join(' · ') }) : text}
    </span>
  )
}

export function SessionUsage({ profile, sessionId }: Place) {
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const reviews = useRemote('session.reviews', { profile, sessionId }).value
  const earlier = useThread(profile, sessionId, (thread) => thread.earlier)
  const usage = useMemo(
    () => totalUsage([earlier, ...messages, ...(reviews ?? [])]),
    [earlier, messages, reviews],
  )
  return <Usage of="session" usage={usage} />
}
