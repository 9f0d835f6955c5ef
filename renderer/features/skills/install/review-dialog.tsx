import { Download } from 'lucide-react'
import { useState } from 'react'
import { offerUndo } from '#renderer/features/approvals'
import { call, t, useAction, useAnswer } from '#renderer/lib'
import { bringIntoView, Button, Dialog, ProblemNotice, toast, UnloadedPart } from '#renderer/ui'
import type { InstallPreview, Offer } from '#shared/install'
import { useSkills } from '../store.ts'
import { Preview } from './preview.tsx'

interface ReviewProps {
  profile: string
  offer: Offer
  index: number
  /** Absent in an update, which has no step before this one. */
  onBack?(this: void): void
  onClose(this: void): void
}

export function ReviewDialog({ profile, offer, index, onBack, onClose }: ReviewProps) {
  const [category, setCategory] = useState('')
  // Counts failed installs, since each needs a fresh preview.
  const [round, setRound] = useState(0)
  const [acceptedBasis, setAcceptedBasis] = useState<string>()
  const applying = useAction()
  const input = { profile, index, category }
  const { lastValue: preview, problem, stale } = useAnswer('install.preview', input, { round })
  const force = preview !== undefined && acceptedBasis === preview.basis
  const isPossible =
    preview !== undefined &&
    (!preview.refusal || preview.overrulable !== undefined) &&
    !(preview.upToDate && preview.action === 'update')
  const needsConsent = isPossible && preview.verdict !== 'safe'
  const kind = preview?.action ?? (onBack ? 'install' : 'update')

  async function apply({ name, basis, dir, overrulable }: InstallPreview) {
    const overruled = force ? overrulable : undefined
    const saved = await call('install.apply', { ...input, basis, force, overruled }).catch(
      (error: unknown) => {
        setRound(round + 1)
        throw error
      },
    )
    const text = t(kind === 'update' ? 'install.updated' : 'install.installed', { name })
    if (saved.status === 'saved') offerUndo(profile, saved, text)
    else toast(text)
    if (onBack)
      useSkills.setState({
        tab: 'all',
        query: '',
        chosen: `${dir}${dir.startsWith('/') ? '/' : '\\'}SKILL.md`,
      })
    onClose()
  }

  const action = (
    <>
      <div className="row grow install-aside">
        {onBack && (
          <Button tone="quiet" onClick={onBack}>
            {t('install.back')}
          </Button>
        )}
        {needsConsent && (
          <label className="row">
            <input
              type="checkbox"
              checked={force}
              onChange={() => setAcceptedBasis(force ? undefined : preview.basis)}
            />
            {t(preview.overrulable ? 'install.overrule.accept' : 'install.accept')}
          </label>
        )}
      </div>
      <Button
        tone="primary"
        icon={Download}
        busy={applying.busy}
        disabled={!isPossible || stale || problem !== undefined || (needsConsent && !force)}
        onClick={() => preview && applying.run(() => apply(preview))}
      >
        {t(`install.actions.${kind}`)}
      </Button>
    </>
  )
  const title = t(`install.titles.${kind}`, { name: preview?.name ?? offer.skills[index]?.name ?? '' })
  return (
    <Dialog wide title={title} onClose={onClose} action={onBack || isPossible ? action : undefined}>
      {applying.problem && (
        <div ref={bringIntoView}>
          <ProblemNotice problem={applying.problem} />
        </div>
      )}
      {preview ? (
        <Preview preview={preview} category={category} problem={problem} onCategory={setCategory} />
      ) : (
        <UnloadedPart problem={problem} />
      )}
    </Dialog>
  )
}
