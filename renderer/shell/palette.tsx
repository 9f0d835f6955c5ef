import './palette.css'
import { Dialog } from '@base-ui/react/dialog'
import { Command } from 'cmdk'
import { MessageSquare, Search, UserRound, type LucideIcon } from 'lucide-react'
import { useState } from 'react'
import { showListed, useListedSessions } from '#renderer/features/search'
import { revealSkill } from '#renderer/features/skills'
import { SETTINGS_SECTIONS, showSettings, switchProfile, t, useRemote } from '#renderer/lib'
import { report } from '#renderer/ui'
import { acceleratorOf, APP_COMMANDS, isAvailable, labelKey, VIEWS, type ActionId } from '#shared/app'
import type { ProfileSummary } from '#shared/profiles'
import { finder } from '#shared/ranking'
import { closeOverlay, ICONS, runAction } from './actions.ts'
import { Shortcut } from './shortcut.tsx'

interface Entry {
  id: string
  label: string
  icon: LucideIcon
  keys?: string
  aside?: string
  /** What else it is found by. */
  text?: string
  run(): void
}

const RECENT_SESSIONS = 5
const MAX_IN_GROUP = 50

interface PaletteProps {
  profile: string
  profiles: ProfileSummary[]
  selected: string
}

export function Palette({ profile, profiles, selected }: PaletteProps) {
  const [query, setQuery] = useState('')
  const { sessions } = useListedSessions(profile)
  const skills = useRemote('skills.list', query ? { profile } : undefined).value?.skills ?? []
  const entryFor = (id: ActionId): Entry => ({
    id,
    label: t(labelKey(id)),
    icon: ICONS[id],
    keys: acceleratorOf(id),
    run: () => runAction(id, selected),
  })
  const all: [heading: string, entries: Entry[]][] = [
    [t('palette.views'), VIEWS.map(entryFor)],
    [
      t('palette.sessions'),
      (query ? sessions : sessions.slice(0, RECENT_SESSIONS)).map((session) => ({
        id: `session/${session.id}`,
        label: session.title || t('chat.untitled'),
        icon: MessageSquare,
        aside: session.isTheirs ? t('search.origins.hermes') : undefined,
        run: () => showListed(profile, session),
      })),
    ],
    [
      t('nav.skills'),
      skills.map(({ key, name }) => ({
        id: `skill/${key}`,
        label: name,
        icon: ICONS.skills,
        run: () => report(revealSkill(profile, (skill) => skill.key === key)),
      })),
    ],
    [
      t('palette.profiles'),
      profiles
        .filter(({ id }) => id !== profile)
        .map(({ id }) => ({ id: `profile/${id}`, label: id, icon: UserRound, run: () => switchProfile(id) })),
    ],
    [
      t('palette.actions'),
      APP_COMMANDS.filter((id) => id !== 'palette' && isAvailable(id, profile)).map(entryFor),
    ],
    [
      t('nav.settings'),
      (query ? SETTINGS_SECTIONS : []).map((section) => ({
        id: `settings/${section}`,
        label: t(`settings.sections.${section}`),
        text: t(`settings.holds.${section}`),
        icon: ICONS.settings,
        run: () => showSettings(section, profile),
      })),
    ],
  ]
  const matching = all
    .map(([heading, entries]) => ({ heading, entries: bestFirst(entries, query) }))
    .filter(({ entries }) => entries.length > 0)
  const byBest = finder(matching, ({ entries }) => ({ name: entries[0]?.label ?? '' }))(query)
  const groups = [...new Set([...byBest, ...matching])]

  return (
    <Dialog.Root open onOpenChange={closeOverlay}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="palette" aria-label={t('palette.title')}>
          <Command label={t('palette.title')} shouldFilter={false} vimBindings={false} loop>
            <div className="palette-field row">
              <Search className="muted" />
              <Command.Input
                className="grow"
                placeholder={t('palette.placeholder')}
                value={query}
                onValueChange={setQuery}
              />
            </div>
            <Command.List label={t('palette.results')}>
              <Command.Empty className="muted">{t('common.noMatch')}</Command.Empty>
              {groups.map(({ heading, entries }) => (
                <Command.Group key={heading} heading={heading}>
                  {entries.map((entry) => (
                    <Row key={entry.id} entry={entry} />
                  ))}
                </Command.Group>
              ))}
            </Command.List>
          </Command>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

function Row({ entry }: { entry: Entry }) {
  const choose = () => {
    closeOverlay()
    entry.run()
  }
  return (
    <Command.Item className="menu-item" value={entry.id} onSelect={choose}>
      <entry.icon className="muted" />
      <span className="grow clip">{entry.label}</span>
      {entry.aside && <span className="muted small">{entry.aside}</span>}
      <Shortcut keys={entry.keys} />
    </Command.Item>
  )
}

const bestFirst = (entries: Entry[], query: string) =>
  finder(entries, ({ label, text }) => ({ name: label, text }))(query).slice(0, MAX_IN_GROUP)
