import { Download as DownloadIcon, Play, Trash2, X } from 'lucide-react'
import { useState } from 'react'
import { call, i18n, t, useAction } from '#renderer/lib'
import { Button, firstClick, IconButton, ProblemNotice } from '#renderer/ui'
import { formatBytes, type Download, type LocalModel } from '#shared/models'
import { RemoveDialog } from './dialogs.tsx'
import { Progress } from './progress.tsx'

interface RowProps {
  profile: string
  model: LocalModel
  download?: Download
  inUse: boolean
  /** Makes this row's button the primary one, for a profile that has no model. */
  leads: boolean
}

export function ModelRow({ profile, model, download, inUse, leads }: RowProps) {
  const [removing, setRemoving] = useState(false)
  const action = useAction()
  const { file, name, state, bytes, received, offer } = model
  const size = (amount: number) => formatBytes(amount, i18n.language)
  const running = download?.problem ? undefined : download
  const source = download?.source ?? model.source

  function nextStep() {
    if (running) return { what: 'cancel', icon: X, run: () => call('local.cancel', { file }) } as const
    if (state === 'installed')
      return inUse
        ? undefined
        : ({ what: 'use', icon: Play, run: () => call('local.use', { profile, file }) } as const)
    if (!source) return undefined
    const what = state === 'partial' ? 'resume' : 'download'
    return { what, icon: DownloadIcon, run: () => call('local.download', { profile, source }) } as const
  }
  const step = nextStep()
  const facts = [
    bytes > 0 && size(bytes),
    offer?.licence,
    offer && t('local.memory', { size: size(offer.memoryBytes) }),
  ]

  return (
    <li className="local-row">
      <div className="row local-heading">
        <p className="row wrap grow">
          <strong className="verbatim">{name}</strong>
          {inUse && state === 'installed' ? (
            <span className="badge good">{t('local.inUse')}</span>
          ) : (
            offer?.recommended && <span className="badge accent">{t('local.recommended')}</span>
          )}
        </p>
        <div className="row">
          {/* One button through every step, so that it keeps the focus. A double click takes one step. */}
          {step && (
            <Button
              tone={leads && !running ? 'primary' : undefined}
              icon={step.icon}
              label={t('local.named', { action: t(`local.${step.what}`), name })}
              busy={action.busy}
              onClick={firstClick(() => action.run(step.run, step.what))}
            >
              {t(`local.${step.what}`)}
            </Button>
          )}
          {state !== 'absent' && !running && (
            <IconButton
              icon={Trash2}
              label={t('local.named', { action: t('local.remove'), name })}
              onClick={() => setRemoving(true)}
            />
          )}
        </div>
      </div>
      {offer && <p className="muted small">{t(`local.about.${offer.id}`)}</p>}
      <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      {offer?.fits === false && <p className="warn small">{t('local.tooLarge')}</p>}
      {running?.total ? (
        <Progress {...running} name={name} />
      ) : (
        (running || state === 'partial') && (
          <Progress name={name} phase={running?.phase ?? 'stopped'} done={received} total={bytes} />
        )
      )}
      <ProblemNotice problem={action.problem} />
      <ProblemNotice
        problem={download?.problem}
        actions={
          <Button onClick={() => action.run(() => call('local.cancel', { file }), 'dismiss')}>
            {t('common.dismiss')}
          </Button>
        }
      />
      {removing && <RemoveDialog model={model} onClose={() => setRemoving(false)} />}
    </li>
  )
}
