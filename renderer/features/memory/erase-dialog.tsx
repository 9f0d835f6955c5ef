import { Eraser } from 'lucide-react'
import { useState } from 'react'
import { ProviderKeepsCopy } from '#renderer/features/external-memory'
import { discardUnsent, threadKey } from '#renderer/features/sessions'
import { call, showSession, t, useAction, useApp, useRemote } from '#renderer/lib'
import { Button, Dialog, Notice, ProblemNotice, Time, toast, VisibleText } from '#renderer/ui'
import { closeDialog, eraseFromDrafts } from './store.ts'

export function EraseDialog({ profile, text }: { profile: string; text: string }) {
  const { value: preview, problem } = useRemote('memory.previewErase', { profile, text })
  const [withSessions, setWithSessions] = useState(false)
  const erasing = useAction()
  const sessions = preview?.sessions ?? []

  async function erase() {
    const sessionIds = withSessions ? sessions.map(({ id }) => id) : []
    await call('memory.erase', { profile, text, sessionIds })
    eraseFromDrafts(profile, text)
    for (const id of sessionIds) discardUnsent(threadKey(profile, id))
    const { view, sessions: open } = useApp.getState()
    if (sessionIds.includes(open[profile] ?? '')) showSession(profile, undefined)
    useApp.setState({ view })
    closeDialog()
    toast(t('erase.done'))
  }

  return (
    <Dialog
      title={t('erase.title')}
      onClose={closeDialog}
      action={
        <Button
          tone="danger"
          icon={Eraser}
          busy={erasing.busy}
          disabled={!preview}
          onClick={() => erasing.run(erase)}
        >
          {t('erase.title')}
        </Button>
      }
    >
      <p className="quoted verbatim">
        <VisibleText text={text} />
      </p>
      <p>
        {t('erase.text')} {preview && preview.pending > 0 && t('erase.pending', { count: preview.pending })}
      </p>
      {preview && preview.otherEntries.length > 0 && (
        <Notice tone="warn">{t('erase.others', { count: preview.otherEntries.length })}</Notice>
      )}
      {preview && preview.alsoErased.length > 0 && (
        <>
          <Notice tone="warn">{t('erase.also', { count: preview.alsoErased.length })}</Notice>
          <ul className="quoted plain-list small">
            {preview.alsoErased.map((other) => (
              <li key={other} className="verbatim">
                <VisibleText text={other} />
              </li>
            ))}
          </ul>
        </>
      )}
      {sessions.length > 0 && (
        <>
          <label className="row">
            <input
              type="checkbox"
              checked={withSessions}
              onChange={(event) => setWithSessions(event.target.checked)}
            />
            {t('erase.sessions', { count: sessions.length })}
          </label>
          <ul className="quoted plain-list muted small">
            {sessions.map(({ id, title, updatedAt }) => (
              <li key={id} className="row">
                <span className="grow clip">{title || t('chat.untitled')}</span>
                <Time at={updatedAt} />
              </li>
            ))}
          </ul>
        </>
      )}
      <ProviderKeepsCopy profile={profile} />
      <p className="muted small">{t('erase.limits')}</p>
      <ProblemNotice problem={erasing.problem ?? problem} />
    </Dialog>
  )
}
