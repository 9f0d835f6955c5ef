import { Clock, Pencil, X } from 'lucide-react'
import { useEffect } from 'react'
import {
  noteSteered,
  returnToDraft,
  takeQueued,
  threadKey,
  useOutbox,
  useThread,
  type Place,
} from '#renderer/features/sessions'
import { call, t } from '#renderer/lib'
import { IconButton, report } from '#renderer/ui'
import { lastTurnOf } from '#shared/chat'
import { Chips } from './attachments.tsx'

/** The message that the model has yet to get. */
export function Queued({ profile, sessionId, onLeave }: Place & { onLeave(this: void): void }) {
  const key = threadKey(profile, sessionId)
  const message = useOutbox(({ queued }) => queued[key])
  const running = useThread(profile, sessionId, (thread) => thread.running)

  // Its turn may have taken it, or ended, while the window was closed.
  useEffect(() => {
    if (!message || running) return
    async function catchUp() {
      const read = await call('session.read', { profile, sessionId })
      if (useOutbox.getState().queued[key] !== message) return
      for (const stored of lastTurnOf(read.messages)) noteSteered(key, stored)
      if (!read.running) returnToDraft(key, takeQueued(key))
    }
    report(catchUp())
  }, [profile, sessionId, key, message, running])

  if (!message) return null
  async function leave(keeps: boolean) {
    await call('chat.takeBack', { profile, sessionId })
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
      <IconButton icon={Pencil} label={t('common.edit')} onClick={() => report(leave(true))} />
      <IconButton icon={X} label={t('common.discard')} onClick={() => report(leave(false))} />
    </section>
  )
}
