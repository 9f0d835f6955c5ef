import { Check, CircleDashed, ListChecks, LoaderCircle, X } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Usage } from '#renderer/features/sessions'
import { call, say, t, useAction, useAnswer, useRemote } from '#renderer/lib'
import { Button, Dialog, ProblemNotice } from '#renderer/ui'
import {
  MODEL_JOBS,
  modelLabel,
  passedJobs,
  totalUsage,
  type ModelDraft,
  type ModelJobId,
  type ModelJobResult,
} from '#shared/models'
import { phrase } from '#shared/problems'

interface ModelCheckProps {
  profile: string
  draft: ModelDraft
  onClose(this: void): void
}

/** Says what the check will cost, and runs it when asked. */
export function ModelCheckButton({ profile, draft }: Pick<ModelCheckProps, 'profile' | 'draft'>) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button icon={ListChecks} disabled={!draft.model.trim()} onClick={() => setOpen(true)}>
        {t('modelCheck.open')}
      </Button>
      {isOpen && <ModelCheckDialog profile={profile} draft={draft} onClose={() => setOpen(false)} />}
    </>
  )
}

function ModelCheckDialog({ profile, draft, onClose }: ModelCheckProps) {
  const action = useAction()
  const { value: estimate, problem: unusable } = useAnswer('model.checkEstimate', { profile, draft })
  const [finished, setFinished] = useState<ModelJobResult[]>()
  const soFar = useRemote('model.checkProgress', { profile }, ['config']).value
  const results = finished ?? soFar ?? []
  const stop = () => void call('model.stopCheck', { profile })
  // Stops the check when the dialog closes, since it costs money.
  useEffect(() => () => void call('model.stopCheck', { profile }), [profile])

  const run = () =>
    action.run(async () => {
      setFinished(undefined)
      setFinished((await call('model.check', { profile, draft })) ?? undefined)
    })
  const price = estimate?.cost !== undefined ? 'priced' : estimate?.isLocal ? 'local' : 'unpriced'

  return (
    <Dialog
      title={t('modelCheck.title', { model: modelLabel(draft) })}
      onClose={onClose}
      cancel={
        <Button onClick={action.busy ? stop : onClose}>
          {t(action.busy ? 'modelCheck.stop' : 'common.close')}
        </Button>
      }
      action={
        <Button tone="primary" busy={action.busy} disabled={!estimate} onClick={run}>
          {t(finished ? 'modelCheck.again' : 'modelCheck.run')}
        </Button>
      }
    >
      <p className="muted">{t('modelCheck.text')}</p>
      <ul className="model-jobs plain-list">
        {MODEL_JOBS.map((id, index) => (
          <Job key={id} id={id} result={results[index]} isRunning={action.busy && index === results.length} />
        ))}
      </ul>
      <output className="row wrap">
        {finished ? (
          <>
            <strong className="grow">
              {t('modelCheck.score', { passed: passedJobs(finished), total: MODEL_JOBS.length })}
            </strong>
            <Usage of="turn" usage={totalUsage(finished)} />
          </>
        ) : (
          estimate && t(`modelCheck.${price}`, { ...estimate })
        )}
      </output>
      <ProblemNotice problem={unusable ?? action.problem} />
    </Dialog>
  )
}

function Job({ id, result, isRunning }: { id: ModelJobId; result?: ModelJobResult; isRunning: boolean }) {
  return (
    <li>
      {result?.failure ? (
        <X className="bad" aria-label={t('modelCheck.failed')} />
      ) : result ? (
        <Check className="good" aria-label={t('modelCheck.passed')} />
      ) : isRunning ? (
        <LoaderCircle className="spin" aria-label={t('chat.working')} />
      ) : (
        <CircleDashed className="muted" />
      )}
      <div>
        <p>{say(phrase(id))}</p>
        {result?.failure && (
          <p className="muted small" title={result.answer}>
            {say(result.failure)}
          </p>
        )}
      </div>
    </li>
  )
}
