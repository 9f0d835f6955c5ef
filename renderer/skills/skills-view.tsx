import './skills.css'
import { BookOpen, CircleCheck, Pin, SearchX } from 'lucide-react'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Virtuoso } from 'react-virtuoso'
import { problem as describe } from '#shared/problem.ts'
import type { SkillList, SkillSummary } from '#shared/skills.ts'
import { matchesQuery } from '#shared/text.ts'
import { say } from '../lib/i18n.ts'
import { useRemote } from '../lib/remote.ts'
import { History } from '../memory/history.tsx'
import { Button } from '../ui/button.tsx'
import { Choice, SearchField } from '../ui/fields.tsx'
import { ProblemNotice, Warnings } from '../ui/notice.tsx'
import { Empty, Unloaded } from '../ui/states.tsx'
import { useListCursor } from '../ui/use-list-cursor.ts'
import { NewSkillButton } from './editor/buttons.tsx'
import { EditorOr } from './editor/editor-or.tsx'
import { InstallButton } from './install/buttons.tsx'
import { SkillPane } from './skill-pane.tsx'
import { TABS, togglePin, useSkills } from './store.ts'

export function SkillsView({ profile }: { profile: string }) {
  return (
    <EditorOr profile={profile}>
      <Tabs profile={profile} />
    </EditorOr>
  )
}

function Tabs({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const tab = useSkills((skills) => skills.tab)
  const { value: list, problem } = useRemote('skills.list', { profile })
  const pinned = list?.skills.filter((skill) => skill.pinned) ?? []
  const faults = list ? [...list.problems, ...list.skills.flatMap(({ warnings }) => warnings)] : []
  const counts = { all: list?.skills.length, pinned: pinned.length, problems: faults.length, history: 0 }
  const tokens = pinned.reduce((sum, skill) => sum + (skill.blocked ? 0 : skill.tokens), 0)

  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.skills')}</h1>
        <Choice
          label={t('skills.tabs.label')}
          value={tab}
          options={TABS}
          name={(name) =>
            `${t(`skills.tabs.${name}`)}${counts[name] ? ` ${t('common.number', { value: counts[name] })}` : ''}`
          }
          onChange={(chosen) => useSkills.setState({ tab: chosen })}
        />
        <span className="grow" />
        {tokens > 0 && <span className="muted small clip">{t('skills.pinnedCost', { count: tokens })}</span>}
        <InstallButton profile={profile} />
        <NewSkillButton profile={profile} />
      </header>
      <div className="banners stack">
        {list?.pins.map(
          ({ name, problem: cause }) =>
            cause && (
              <ProblemNotice
                key={name}
                tone="warn"
                problem={describe('pinSkipped', { name, cause })}
                actions={
                  <Button onClick={() => togglePin(profile, { ref: name, pinned: true })}>
                    {t('skills.unpinName', { name })}
                  </Button>
                }
              />
            ),
        )}
      </div>
      {!list && <Unloaded problem={problem} />}
      {list && (tab === 'all' || tab === 'pinned') && (
        <Library profile={profile} list={list} onlyPinned={tab === 'pinned'} />
      )}
      {list && tab === 'history' && <History profile={profile} subsystem="skills" />}
      {list && tab === 'problems' && faults.length === 0 && (
        <Empty icon={CircleCheck} title={t('skills.noProblems')} />
      )}
      {tab === 'problems' && faults.length > 0 && (
        <div className="scroll padded stack">
          <Warnings problems={faults} />
        </div>
      )}
    </div>
  )
}

function Library({
  profile,
  list: { skills: all },
  onlyPinned,
}: {
  profile: string
  list: SkillList
  onlyPinned: boolean
}) {
  const { t } = useTranslation()
  const { query, chosen: chosenPath } = useSkills()
  const skills = useMemo(() => {
    const found = all.filter(
      (skill) =>
        (skill.pinned || !onlyPinned) &&
        matchesQuery(`${skill.name} ${skill.category} ${skill.description}`, query),
    )
    const byName = found.filter(({ name }) => matchesQuery(name, query))
    return [...new Set([...byName, ...found])]
  }, [all, onlyPinned, query])
  const chosen = skills.find(({ path }) => path === chosenPath) ?? skills[0]
  const { list, onKeyDown } = useListCursor(skills, chosen ? skills.indexOf(chosen) : 0, ({ path }) =>
    useSkills.setState({ chosen: path }),
  )

  if (all.length === 0)
    return <Empty icon={BookOpen} title={t('skills.emptyTitle')} text={t('skills.emptyText')} />
  if (onlyPinned && !all.some(({ pinned }) => pinned))
    return <Empty icon={Pin} title={t('skills.nonePinned')} text={t('skills.pinHint')} />
  return (
    <div className="split">
      <section aria-label={t('skills.list')}>
        <div className="toolbar">
          <SearchField
            label={t('skills.search')}
            value={query}
            onChange={(event) => useSkills.setState({ query: event.target.value })}
            onKeyDown={onKeyDown}
          />
        </div>
        <Virtuoso
          ref={list}
          className="grow"
          onKeyDown={onKeyDown}
          data={skills}
          computeItemKey={(_, { path }) => path}
          itemContent={(_, skill) => <Row profile={profile} skill={skill} isCurrent={skill === chosen} />}
        />
      </section>
      {chosen ? (
        <SkillPane key={chosen.path} profile={profile} skill={chosen} />
      ) : (
        <Empty icon={SearchX} title={t('common.noMatch')} />
      )}
    </div>
  )
}

function Row({ profile, skill, isCurrent }: { profile: string; skill: SkillSummary; isCurrent: boolean }) {
  const { t } = useTranslation()
  const { name, description, blocked, warnings, pinned, path } = skill
  return (
    <div className="list-row" data-current={isCurrent}>
      <button
        type="button"
        className="grow lines"
        tabIndex={-1}
        aria-current={isCurrent}
        onClick={() => useSkills.setState({ chosen: path })}
      >
        <span className="row">
          <strong className="clip">{name}</strong>
          {blocked && <span className="badge">{t('skills.blocked')}</span>}
          {warnings.length > 0 && <span className="badge warn">{t('skills.warning')}</span>}
        </span>
        <span className="muted small clip">{blocked ? say(blocked) : description || '—'}</span>
      </button>
      <Button
        className="skill-pin"
        tone="quiet"
        icon={Pin}
        tabIndex={-1}
        label={t(pinned ? 'skills.unpinName' : 'skills.pinName', { name })}
        aria-pressed={pinned}
        onClick={() => togglePin(profile, skill)}
      />
    </div>
  )
}
