import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { threadKey, threadOf, useThread, type Place } from '#renderer/features/sessions'
import { focusAtEnd, isEnter } from '#renderer/lib/keys.ts'
import { useAction } from '#renderer/lib/use-action.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Dialog } from '#renderer/ui/dialog.tsx'
import { Notice, ProblemNotice } from '#renderer/ui/notice.tsx'
import { Chips } from './attachments.tsx'
import { lastSaid, type Said } from './items.ts'
import { send } from './send.ts'

interface Resending {
  key: string
  message: Said
  edits: boolean
}

const useResend = create<{ open?: Resending }>(() => ({}))
const close = () => useResend.setState({ open: undefined })

export function editMessage({ profile, sessionId }: Place, message: Said): void {
  useResend.setState({ open: { key: threadKey(profile, sessionId), message, edits: true } })
}

/** Replaces the last answer. If that used tools, which may have changed things, the user is asked first. */
export async function regenerate({ profile, sessionId }: Place): Promise<void> {
  const key = threadKey(profile, sessionId)
  const { messages } = threadOf(key)
  const message = lastSaid(messages)
  if (!message) return
  if (messages.some(({ id, role }) => id > message.id && role === 'tool'))
    useResend.setState({ open: { key, message, edits: false } })
  else await send(profile, sessionId, { text: message.text, replaces: message.id })
}

export function ResendDialog(place: Place) {
  const { open } = useResend()
  if (open?.key !== threadKey(place.profile, place.sessionId)) return null
  return <ResendForm key={open.message.id} {...place} message={open.message} edits={open.edits} />
}

function ResendForm({ profile, sessionId, message, edits }: Place & Omit<Resending, 'key'>) {
  const { t } = useTranslation()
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
      <Notice tone={count > 0 ? 'warn' : 'muted'}>
        <p>{count > 0 ? t('resend.dropsTurns', { count }) : t('resend.dropsAnswer')}</p>
        <p className="muted">{t('resend.writesStay')}</p>
      </Notice>
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
