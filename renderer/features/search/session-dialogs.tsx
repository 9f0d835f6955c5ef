import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { discardingUnsent, loadThread, threadKey } from '#renderer/features/sessions'
import { byName, call, isEnter, refresh, t, useApp } from '#renderer/lib'
import { ConfirmDialog, TextField, toast } from '#renderer/ui'
import type { SessionSummary } from '#shared/chat'

interface SessionDialogProps {
  profile: string
  session: SessionSummary
  onClose(this: void): void
}

export function RenameDialog({ profile, session, onClose }: SessionDialogProps) {
  const [title, setTitle] = useState(session.title)
  async function save() {
    await call('sessions.rename', { profile, sessionId: session.id, title })
    if (useApp.getState().sessions[profile] === session.id) await loadThread(profile, session.id)
    onClose()
  }

  return (
    <ConfirmDialog
      title={t('sessions.renameTitle')}
      verb={t('common.save')}
      onConfirm={save}
      onClose={onClose}
    >
      {(confirm) => (
        <TextField
          label={t('sessions.titleField')}
          value={title}
          onFocus={(event) => event.target.select()}
          onChange={setTitle}
          onKeyDown={(event) => isEnter(event) && confirm()}
        />
      )}
    </ConfirmDialog>
  )
}

export function DeleteDialog({ profile, session: { id, title }, onClose }: SessionDialogProps) {
  async function remove() {
    await discardingUnsent([threadKey(profile, id)], () =>
      call('sessions.delete', { profile, sessionId: id }),
    )
    useApp.setState(({ sessions }) =>
      sessions[profile] === id ? { sessions: byName(sessions, { [profile]: undefined }) } : {},
    )
    await refresh(profile, ['sessions'])
    onClose()
    toast(t('sessions.deleted'))
  }

  return (
    <ConfirmDialog
      title={t('sessions.deleteTitle')}
      verb={t('common.delete')}
      tone="danger"
      icon={Trash2}
      onConfirm={remove}
      onClose={onClose}
    >
      <strong className="verbatim">{title || t('chat.untitled')}</strong>
      <p>{t('sessions.deleteText')}</p>
    </ConfirmDialog>
  )
}
