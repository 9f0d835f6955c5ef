import { useState } from 'react'
import { create } from 'zustand'
import { threadKey, threadOf, useThread, type Place } from '#renderer/features/sessions'
import { focusAtEnd, isEnter, t, useAction } from '#renderer/lib'
import { Button, Dialog, Notice, ProblemNotice } from '#renderer/ui'
import type { Retrial } from '#shared/chat'
import { Chips } from './attachments.tsx'
import { lastUserMessage, type StoredUserMessage } from './items.ts'
import { send } from './send.ts'

interface Resending {
  key: string
  message: Pick<StoredUserMessage, 'id' | 'text' | 'attachments'>
  edits: boolean
}

const useResend = create<{ open?: Resending }>(() => ({}))
const close = () => useResend.setState({ open: undefined })

export function editMessage({ profile, sessionId }: Place, message: StoredUserMessage): void {
  useResend.setState({ open: { key: threadKey(profile, sessionId), message, edits: true } })
}

/** If the answer that it replaces used tools, which may have changed things, the user is asked first. */
export async function resend({ profile, sessionId }: Place, { said, usedTools }: Retrial): Promise<void> {
  const { text = '', replaces: id } = said
  if (usedTools && id !== undefined)
    useResend.setState({ open: { key: threadKey(profile, sessionId), message: { id, text }, edits: false } })
  else await send(profile, sessionId, said)
}

export async function regenerate(place: Place): Promise<void> {
  const { messages } = threadOf(threadKey(place.profile, place.sessionId))
  const message = lastUserMessage(messages)
  const usedTools = messages.some(({ id, role }) => message && id > message.id && role === 'tool')
  if (message) await resend(place, { said: { text: message.text, replaces: message.id }, usedTools })
}

export function ResendDialog(place: Place) {
  const { open } = useResend()
  if (open?.key !== threadKey(place.profile, place.sessionId)) return null
  return <ResendForm key={open.message.id} {...place} message={open.message} edits={open.edits} />
}

function ResendForm({ profile, sessionId, message, edits }: Place & Omit<Resending, 'key'>) {
  const [text, setText] = useState(message.text)
  const { run, busy, problem } = useAction()
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const count = messages.filter(({ id, role }) => id > message.id && role === 'user').length
  const submit = () => run(() => send(profile, sessionId, { text, replaces: message.id }).then(close))

  return (
    <Dialog
      title={t(edits ? 'resend.editTitle' : 'resend.regenerateTitle')}
      onClose={close}
      action={
        <Button tone="primary" busy={busy} onClick={submit}>
          {t('resend.confirm')}
        </Button>
      }
    >
      {edits && (
        <textarea
          ref={focusAtEnd}
          className="input resend-text"
          aria-label={t('resend.text')}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (!isEnter(event) || event.shiftKey) return
            event.preventDefault()
            submit()
          }}
        />
      )}
      {edits && <Chips files={message.attachments} />}
      <Notice tone="muted">
        <p>{count > 0 ? t('resend.keepsTurns', { count }) : t('resend.keepsAnswer')}</p>
        <p className="muted">{t('resend.writesStay')}</p>
      </Notice>
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
