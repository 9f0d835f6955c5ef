import './routes.css'
import { Command } from 'cmdk'
import { Ban, BookOpen, Pin, Search, Square, SquareCheck } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { MOD, onModEnter, say, showView, t, useAction, useRemote } from '#renderer/lib'
import { Button, Dialog, Empty, ProblemNotice, SearchList, Unloaded } from '#renderer/ui'
import type { SessionDraft } from '#shared/chat'
import type { SkillSummary } from '#shared/skills'
import { chooseSkills } from './chosen.ts'
import { offersOf, offerFinder, type Offer } from './offers.ts'

/** Limits the rows, because cmdk visits every row on each keystroke. */
const SHOWN = 40

interface PickerProps {
  profile: string
  onClose(this: void): void
}

/** Chooses skills for the new chat, like `--skills` on the command line. */
export function SkillPicker({ profile, onClose }: PickerProps) {
  const list = useRemote('skills.list', { profile })
  const draft = useRemote('session.draft', { profile })
  const [edited, setEdited] = useState<string[]>()
  const saving = useAction()
  const refs = edited ?? draft.value?.chosen.map(({ ref }) => ref) ?? []
  const apply = () => (edited ? saving.run(() => chooseSkills(profile, edited).then(onClose)) : onClose())
  const added =
    list.value?.skills
      .filter(({ ref, blocked }) => !blocked && refs.includes(ref))
      .map(({ tokens }) => tokens) ?? []

  function toggle(ref: string) {
    saving.clear()
    setEdited(refs.includes(ref) ? refs.filter((other) => other !== ref) : [...refs, ref])
  }
  return (
    <Dialog
      title={t('skillPicker.title')}
      onClose={onClose}
      action={
        <Button tone="primary" busy={saving.busy} shortcut={`${MOD}↵`} onClick={apply}>
          {t('skillPicker.apply')}
        </Button>
      }
    >
      <p className="muted">{t('skillPicker.about')}</p>
      <ProblemNotice problem={saving.problem ?? list.problem ?? draft.problem} />
      <Offers skills={list.value?.skills} draft={draft.value} refs={refs} onToggle={toggle} onApply={apply}>
        {list.value?.skills.length === 0 ? (
          <Empty icon={BookOpen} title={t('skillPicker.none')}>
            <Button onClick={() => showView('skills')}>{t('skillPicker.openSkills')}</Button>
          </Empty>
        ) : (
          !list.problem && !draft.problem && <Unloaded />
        )}
      </Offers>
      <output className="muted small figures">
        {added.length === 0
          ? t('skillPicker.noneChosen')
          : t('skillPicker.total', { count: added.length, tokens: added.reduce((sum, more) => sum + more) })}
      </output>
    </Dialog>
  )
}

interface OffersProps {
  skills?: SkillSummary[]
  draft?: SessionDraft
  refs: string[]
  onToggle(this: void, ref: string): void
  onApply(this: void): void
  /** Shown while the list is loading or empty. */
  children: ReactNode
}

export function Offers({ skills, draft, refs, onToggle, onApply, children }: OffersProps) {
  const [typed, setTyped] = useState('')
  // Ordered by what was chosen before, so that no row moves under the pointer.
  const offers = useMemo(() => {
    if (!skills || !draft) return []
    const pinned = draft.prefix.sections.filter(({ kind }) => kind === 'pinned').map(({ source }) => source)
    return offersOf(skills, draft.opening.skills, pinned)
  }, [skills, draft])
  const find = useMemo(() => offerFinder(offers), [offers])
  const found = useMemo(() => find(typed), [find, typed])

  return (
    <SearchList
      className="skill-picker"
      label={t('skillPicker.search')}
      typed={typed}
      onType={setTyped}
      onKeyDown={onModEnter(onApply)}
    >
      <div className="skill-offers">
        <Command.List label={t('nav.skills')} hidden={found.length === 0}>
          {found.slice(0, SHOWN).map((offer) => (
            <Row
              key={offer.skill.key}
              {...offer}
              isChosen={refs.includes(offer.skill.ref)}
              onToggle={onToggle}
            />
          ))}
        </Command.List>
        {offers.length === 0
          ? children
          : found.length === 0 && <Empty icon={Search} title={t('common.noMatch')} />}
        {found.length > SHOWN && (
          <p className="muted small">{t('skillPicker.hidden', { count: found.length - SHOWN })}</p>
        )}
      </div>
    </SearchList>
  )
}

function Row({
  skill,
  state,
  isChosen,
  onToggle,
}: Offer & Pick<OffersProps, 'onToggle'> & { isChosen: boolean }) {
  const { key, ref, description, blocked, tokens } = skill
  const isIn = state === 'pinned' || (state === 'free' && isChosen)
  const Icon = { pinned: Pin, blocked: Ban, free: isChosen ? SquareCheck : Square }[state]
  const detail = blocked ? say(blocked) : description
  return (
    <Command.Item
      className="row"
      value={key}
      aria-checked={isIn}
      disabled={state !== 'free'}
      onSelect={() => onToggle(ref)}
    >
      <Icon />
      <span className="grow lines">
        <span className="clip">{ref}</span>
        <span className={blocked ? 'small warn clamp' : 'small muted clip'} title={detail}>
          {detail}
        </span>
      </span>
      {state === 'pinned' && <span className="badge">{t('skillPicker.alreadyIn')}</span>}
      <span className="muted small figures">{t('common.tokens', { count: tokens })}</span>
    </Command.Item>
  )
}
