import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { SessionSummary } from '#shared/chat.ts'
import { useApp } from '../app/store.ts'
import { discardUnsent } from '../chat/outbox.ts'
import { loadThread, threadKey } from '../chat/store.ts'
import { byName } from '../lib/by-name.ts'
import { call } from '../lib/ipc.ts'
import { isEnter } from '../lib/keys.ts'
import { refresh } from '../lib/remote.ts'
import { useAction } from '../lib/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Field } from '../ui/fields.tsx'
import { ProblemNotice } from '../ui/notice.tsx'
import { toast } from '../ui/toasts.tsx'

interface SessionDialogProps {
  profile: string
  session: SessionSummary
  onClose(this: void): void
}

export function RenameDialog({ profile, session, onClose }: SessionDialogProps) {
  const { t } = useTranslation()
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
  const { t } = useTranslation()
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
