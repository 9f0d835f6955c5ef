import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { discardUnsent, loadThread, threadKey } from '#renderer/features/sessions'
import { byName, call, isEnter, refresh, t, useAction, useApp } from '#renderer/lib'
import { Button, Dialog, Field, ProblemNotice, toast } from '#renderer/ui'
import type { SessionSummary } from '#shared/chat'

interface SessionDialogProps {
  profile: string
  session: SessionSummary
  onClose(this: void): void
}

export function RenameDialog({ profile, session, onClose }: SessionDialogProps) {
  const [title, setTitle] = useState(session.title)
  const saving = useAction()
  const save = () =>
    saving.run(async () => {
      await call('sessions.rename', { profile, sessionId: session.id, title })
      if (useApp.getState().sessions[profile] === session.id) await loadThread(profile, session.id)
      onClose()
    })

  return (
    <Dialog
      title={t('sessions.renameTitle')}
      onClose={onClose}
      action={
        <Button tone="primary" busy={saving.busy} onClick={save}>
          {t('common.save')}
        </Button>
      }
    >
      <Field label={t('sessions.titleField')}>
        {(id) => (
          <input
            id={id}
            className="input"
            value={title}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTitle(event.target.value)}
            onKeyDown={(event) => isEnter(event) && save()}
          />
        )}
      </Field>
      <ProblemNotice problem={saving.problem} />
    </Dialog>
  )
}

export function DeleteDialog({ profile, session: { id, title }, onClose }: SessionDialogProps) {
  const deleting = useAction()

  async function remove() {
    await call('sessions.delete', { profile, sessionId: id })
    useApp.setState(({ sessions }) =>
      sessions[profile] === id ? { sessions: byName(sessions, { [profile]: undefined }) } : {},
    )
    discardUnsent(threadKey(profile, id))
    await refresh(profile, ['sessions'])
    onClose()
    toast(t('sessions.deleted'))
  }

  return (
    <Dialog
      title={t('sessions.deleteTitle')}
      onClose={onClose}
      action={
        <Button tone="danger" icon={Trash2} busy={deleting.busy} onClick={() => deleting.run(remove)}>
          {t('common.delete')}
        </Button>
      }
    >
      <strong className="verbatim">{title || t('chat.untitled')}</strong>
      <p>{t('sessions.deleteText')}</p>
      <ProblemNotice problem={deleting.problem} />
    </Dialog>
  )
}
