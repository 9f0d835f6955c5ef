import { MessageSquarePlus, SquarePen } from 'lucide-react'
import { useDecision } from '#renderer/features/approvals'
import { useThread, type Place } from '#renderer/features/sessions'
import { call, showSession, t, useAction, useRemote } from '#renderer/lib'
import { Button, Dialog, expectResult, FileDiffView, Notice, ProblemNotice } from '#renderer/ui'

/** Shows what has changed on disk, and offers to tell the model or to start a new session. */
export function DriftDialog({ profile, sessionId, onClose }: Place & { onClose(this: void): void }) {
  const { value: files, problem } = useRemote('session.drift', { profile, sessionId })
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const telling = useAction()
  const handing = useDecision()
  const busy = running || telling.busy || handing.busy

  const tell = () => telling.run(() => call('session.tell', { profile, sessionId }).then(onClose))
  const handOver = () =>
    handing.run(async () => {
      const deliver = expectResult()
      const next = await call('session.handOver', { profile, sessionId })
      deliver(t('drift.handedOver'), () => showSession(profile, next))
      onClose()
    })

  return (
    <Dialog wide title={t('drift.title')} onClose={onClose}>
      <div className="drift-ways">
        <div className="stack">
          <Button tone="primary" icon={MessageSquarePlus} disabled={busy || !files?.length} onClick={tell}>
            {t('drift.tell')}
          </Button>
          <p className="muted small">{t('drift.tellHint')}</p>
        </div>
        <div className="stack">
          <Button icon={SquarePen} busy={handing.busy} disabled={busy} onClick={handOver}>
            {t('drift.handOver')}
          </Button>
          <p className="muted small">{t('drift.handOverHint')}</p>
        </div>
      </div>
      {running && !handing.busy && !telling.busy && <Notice>{t('drift.running')}</Notice>}
      <ProblemNotice problem={telling.problem ?? handing.problem ?? problem} />
      {files?.length === 0 && <Notice tone="good">{t('drift.none')}</Notice>}
      {files?.map((file) => (
        <FileDiffView
          key={file.path}
          file={file.path === 'index' ? { ...file, label: t('knows.index') } : file}
        />
      ))}
    </Dialog>
  )
}
