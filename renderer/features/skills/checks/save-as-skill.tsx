import './checks.css'
import { BookPlus } from 'lucide-react'
import { useState } from 'react'
import { loadInbox, showPending, useDecision } from '#renderer/features/approvals'
import { useThread, type Place } from '#renderer/features/sessions'
import { call, t, useRemote } from '#renderer/lib'
import { Button, Dialog, expectResult, IconButton, ProblemNotice } from '#renderer/ui'
import { tokensIn } from '#shared/checks'
import { Progress } from './progress.tsx'
import { stopJob, useJob } from './store.ts'

export function SaveAsSkillButton({ profile, sessionId }: Place) {
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const job = useJob(profile, sessionId)
  const [openFor, setOpenFor] = useState<string>()
  return (
    <>
      <IconButton
        icon={BookPlus}
        label={t('checks.draft.title')}
        busy={job !== undefined}
        disabled={running}
        onClick={() => setOpenFor(sessionId)}
      />
      {openFor === sessionId && (
        <DraftDialog profile={profile} sessionId={sessionId} onClose={() => setOpenFor(undefined)} />
      )}
    </>
  )
}

function DraftDialog({ profile, sessionId, onClose }: Place & { onClose(this: void): void }) {
  const size = useRemote('checks.draftSize', { profile, sessionId }, ['sessions'])
  const job = useJob(profile, sessionId)
  const { run, busy, problem } = useDecision()
  const isWorking = busy || job !== undefined

  async function draft() {
    const deliver = expectResult()
    const drafted = await call('checks.draft', { profile, sessionId })
    if (!drafted) return
    const { name, pendingId, usage } = drafted
    await loadInbox()
    onClose()
    deliver(t('checks.draft.done', { name, tokens: tokensIn([drafted]), cached: usage.cacheRead }), () =>
      showPending({ profile, subsystem: 'skills', id: pendingId }),
    )
  }
  function cancel() {
    if (isWorking) stopJob(profile, sessionId)
    onClose()
  }

  return (
    <Dialog
      title={t('checks.draft.title')}
      onClose={cancel}
      action={
        <Button
          tone="primary"
          icon={BookPlus}
          busy={isWorking}
          disabled={size.value === undefined}
          onClick={() => job ?? run(draft)}
        >
          {t('checks.draft.start')}
        </Button>
      }
    >
      <p>{t('checks.draft.about')}</p>
      <div className="draft-status muted">
        {isWorking ? (
          <Progress progress={job?.progress} before={t('checks.draft.drafting')} />
        ) : (
          size.value !== undefined && t('checks.draft.estimate', { tokens: size.value })
        )}
        <ProblemNotice problem={size.problem} tone="warn" />
      </div>
      <ProblemNotice problem={problem} tone={problem?.code === 'draftDeclined' ? 'warn' : 'bad'} />
    </Dialog>
  )
}
