import { Clock, Pencil, X } from 'lucide-react'
import { useEffect } from 'react'
import {
  returnToDraft,
  takeQueued,
  threadKey,
  useOutbox,
  useThread,
  type Place,
} from '#renderer/features/sessions'
import { call, t } from '#renderer/lib'
import { IconButton, report } from '#renderer/ui'
import { Chips } from './attachments.tsx'

/** The message that waits for the turn to end. */
export function Queued({ profile, sessionId, onLeave }: Place & { onLeave(this: void): void }) {
  const key = threadKey(profile, sessionId)
  const message = useOutbox(({ queued }) => queued[key])
  const running = useThread(profile, sessionId, (thread) => thread.running)

  // Its turn may have ended while the window was closed.
  useEffect(() => {
    if (!message || running) return
    const keep = () => useOutbox.getState().queued[key] === message && returnToDraft(key, takeQueued(key))
    report(call('session.read', { profile, sessionId }).then((read) => read.running || keep()))
  }, [profile, sessionId, key, message, running])

  if (!message) return null
  const leave = (keeps: boolean) => {
    const taken = takeQueued(key)
    if (keeps) returnToDraft(key, taken)
    onLeave()
  }
  return (
    <section className="queued row" aria-label={t('queue.title')}>
      <Clock className="muted" />
      <div className="grow">
        <p className="muted small">{t('queue.hint')}</p>
        <p className="verbatim clamp">{message.text}</p>
        <Chips files={message.attachments} />
      </div>
      <IconButton icon={Pencil} label={t('common.edit')} onClick={() => leave(true)} />
      <IconButton icon={X} label={t('common.discard')} onClick={() => leave(false)} />
    </section>
  )
}
