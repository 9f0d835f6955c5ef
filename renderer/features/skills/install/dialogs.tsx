import './install.css'
import { ArrowRight, FolderOpen } from 'lucide-react'
import { useEffect, useState } from 'react'
import { offerUndo } from '#renderer/features/approvals'
import { useRemote, call, isEnter, t, useAction, useAnswer } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, report, SearchField, TextField, UnloadedPart } from '#renderer/ui'
import type { Offer } from '#shared/install'
import { failure } from '#shared/problems'
import { finder } from '#shared/ranking'
import type { SkillSummary } from '#shared/skills'
import { EXAMPLE_NAMES } from '#shared/skills'
import { addExample } from './examples.ts'
import { ReviewDialog } from './review-dialog.tsx'

interface DialogProps {
  profile: string
  onClose(this: void): void
}

/** Leaving stops a fetch that is under way, and removes the clone. */
function useClosesSource(): void {
  useEffect(() => () => report(call('install.close', {})), [])
}

export function InstallDialog({ profile, onClose }: DialogProps) {
  const [url, setUrl] = useState('')
  const [offer, setOffer] = useState<Offer | null>(null)
  const [index, setIndex] = useState<number>()
  useClosesSource()

  if (!offer)
    return <SourceDialog profile={profile} url={url} onUrl={setUrl} onOffer={setOffer} onClose={onClose} />
  const isAlone = offer.skills.length === 1
  if (!isAlone && index === undefined)
    return <ChoiceDialog profile={profile} offer={offer} onChoose={setIndex} onClose={onClose} />
  const back = () => (isAlone ? setOffer(null) : setIndex(undefined))
  return <ReviewDialog profile={profile} offer={offer} index={index ?? 0} onBack={back} onClose={onClose} />
}

export function UpdateDialog({
  profile,
  skill: { key, name },
  onClose,
}: DialogProps & { skill: SkillSummary }) {
  useClosesSource()
  const { value: offer, problem } = useAnswer('install.openUpdate', { profile, key })
  if (offer) return <ReviewDialog profile={profile} offer={offer} index={0} onClose={onClose} />
  return (
    <Dialog wide title={t('install.titles.update', { name })} onClose={onClose}>
      <UnloadedPart problem={problem} />
    </Dialog>
  )
}

interface SourceProps extends DialogProps {
  url: string
  onUrl(this: void, url: string): void
  onOffer(this: void, offer: Offer | null): void
}

function SourceDialog({ profile, url, onUrl, onOffer, onClose }: SourceProps) {
  const { busy, problem, run } = useAction()
  const skills = useRemote('skills.list', { profile }).value?.skills
  const examples = EXAMPLE_NAMES.filter((name) => skills?.every((skill) => skill.name !== name))
  const fetchUrl = () =>
    url.trim() && run(async () => onOffer(await call('install.openUrl', { profile, url })))
  const pickFolder = () => run(async () => onOffer(await call('install.openFolder', { profile })))
  const action = (
    <Button tone="primary" icon={ArrowRight} busy={busy} disabled={!url.trim()} onClick={fetchUrl}>
      {t(busy ? 'install.fetching' : 'install.preview')}
    </Button>
  )
  return (
    <Dialog title={t('install.title')} onClose={onClose} action={action}>
      <p className="muted">{t('install.intro')}</p>
      <TextField
        label={t('install.url')}
        hint={t('install.urlHint')}
        value={url}
        spellCheck={false}
        placeholder="https://github.com/owner/repository"
        onChange={onUrl}
        onKeyDown={(event) => isEnter(event) && fetchUrl()}
      />
      <div className="row">
        <span className="muted">{t('install.or')}</span>
        <Button icon={FolderOpen} onClick={pickFolder}>
          {t('install.pickFolder')}
        </Button>
      </div>
      {examples.length > 0 && (
        <div className="row wrap">
          <span className="muted">{t('install.orExample')}</span>
          {examples.map((name) => (
            <Button key={name} onClick={() => run(() => addExample(profile, name).then(onClose))}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}

interface ChoiceProps extends DialogProps {
  offer: Offer
  onChoose(this: void, index: number): void
}

function ChoiceDialog({ profile, offer: { source, skills }, onChoose, onClose }: ChoiceProps) {
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set())
  const { run, busy, problem } = useAction()
  /** One that the scan flags, or that would replace a skill, stays ticked for its own review. */
  async function installTicked() {
    const left = new Set(ticked)
    for (const index of ticked) {
      const input = { profile, index, category: '' }
      const { name, basis, verdict, refusal, action } = await call('install.preview', input)
      if (refusal || verdict !== 'safe' || action !== 'install') continue
      offerUndo(
        profile,
        await call('install.apply', { ...input, basis, force: false }),
        t('install.installed', { name }),
      )
      left.delete(index)
      setTicked(new Set(left))
    }
    if (left.size > 0)
      throw failure('installNeedsReview', { names: [...left].map((index) => skills[index]?.name).join(', ') })
    onClose()
  }
  const [query, setQuery] = useState('')
  const shown = finder([...skills.entries()], ([, { name, path, description }]) => ({
    name,
    text: `${path} ${description}`,
  }))(query)
  return (
    <Dialog
      title={t('install.choose')}
      onClose={onClose}
      action={
        ticked.size > 0 && (
          <Button tone="primary" busy={busy} onClick={() => run(installTicked)}>
            {t('install.installTicked', { number: ticked.size })}
          </Button>
        )
      }
    >
      <ProblemNotice problem={problem} tone="warn" />
      <p className="muted verbatim">{t('install.holds', { source, count: skills.length })}</p>
      <div className="row">
        <SearchField
          label={t('skills.search')}
          value={query}
          onChange={setQuery}
          onKeyDown={(event) => isEnter(event) && shown[0] && onChoose(shown[0][0])}
        />
      </div>
      {shown.length === 0 && <p className="muted">{t('common.noMatch')}</p>}
      <ul className="plain-list install-offer">
        {shown.map(([index, { name, path, description }]) => (
          <li key={path} className="list-row">
            <input
              type="checkbox"
              aria-label={name}
              checked={ticked.has(index)}
              onChange={() => setTicked(ticked.symmetricDifference(new Set([index])))}
            />
            <button type="button" className="grow lines" onClick={() => onChoose(index)}>
              <span className="row">
                <strong className="clip">{name}</strong>
                {path !== name && <span className="muted small clip">{path}</span>}
              </span>
              <span className="muted small clip">{description || '—'}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
