import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { totalUsage, type TokenUsage } from '#shared/chat.ts'
import { useRemote } from '../lib/remote.ts'
import { useThread, type Place } from './store.ts'

/** Nothing, if the provider reports no counts. */
export function Usage({ of, usage }: { of: 'turn' | 'session'; usage: TokenUsage }) {
  const { t } = useTranslation()
  if (usage.input === 0) return null
  const text = t(`chat.${of}Tokens`, { ...usage })
  return (
    <span
      className="usage muted figures clip"
      title={usage.cacheWrite > 0 ? `${text}\n${t('chat.cacheWritten', { ...usage })}` : text}
    >
      {text}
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
