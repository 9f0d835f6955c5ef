import { useState, useMemo } from 'react'
import { t, useRemote } from '#renderer/lib'
import { Dialog } from '#renderer/ui'
import { costWords, totalUsage, type TokenUsage } from '#shared/models'
import { useThread, type Place } from './store.ts'

function usageWords(of: 'turn' | 'session' | 'brief', usage: TokenUsage): string {
  return [t(`chat.${of}Tokens`, { ...usage }), ...costWords(usage, t)].join(' · ')
}

export const Usage = ({ of, usage }: { of: 'turn' | 'session'; usage: TokenUsage }) =>
  usage.input > 0 && <span className="usage muted figures clip">{usageWords(of, usage)}</span>

/** The session's tokens and cost, which open to each turn's. Nothing, if the provider reports no counts. */
export function SessionUsage({ profile, sessionId }: Place) {
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const reviews = useRemote('session.reviews', { profile, sessionId }).value
  const earlier = useThread(profile, sessionId, (thread) => thread.earlier)
  const [isOpen, setOpen] = useState(false)
  const usage = useMemo(
    () => totalUsage([earlier, ...messages, ...(reviews ?? [])]),
    [earlier, messages, reviews],
  )
  if (usage.input === 0) return null
  const asked = isOpen
    ? messages.filter((message) => message.role === 'user').filter(({ steers }) => !steers)
    : []
  const spentOn = (from: number, to = Infinity) =>
    totalUsage(messages.filter(({ id }) => id >= from && id < to))
  return (
    <>
      <button type="button" className="figures clip" onClick={() => setOpen(true)}>
        {usageWords('brief', usage)}
      </button>
      {isOpen && (
        <Dialog wide title={t('chat.usage')} onClose={() => setOpen(false)}>
          <p className="figures">
            <strong>{usageWords('session', usage)}</strong>{' '}
            {usage.cacheWrite > 0 && t('chat.cacheWritten', { ...usage })}
          </p>
          <ol className="plain-list stack">
            {earlier.count > 0 && (
              <li className="row">
                <span className="grow muted">{t('chat.earlierTurns')}</span>
                <Usage of="turn" usage={earlier.usage} />
              </li>
            )}
            {asked.map(({ id, text }, at) => (
              <li key={id} className="row">
                <span className="grow clip">{text}</span>
                <Usage of="turn" usage={spentOn(id, asked[at + 1]?.id)} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  )
}
