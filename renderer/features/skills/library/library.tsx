import { BookOpen, SearchX } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { t } from '#renderer/lib'
import { Button, Empty, useListCursor } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { SkillPane } from '../skill-pane.tsx'
import { setFilter, showSkill, useSkills } from '../store.ts'
import { FilterBar } from './filter-bar.tsx'
import { NO_FILTER, searchable } from './filter.ts'
import { SkillRow } from './skill-row.tsx'

const ROWS_ABOVE = 2

interface LibraryProps {
  profile: string
  all: SkillSummary[]
  onAsk(this: void, name: string): void
}

export function Library({ profile, all, onAsk }: LibraryProps) {
  const { query, source, state, chosen: chosenPath } = useSkills()
  const search = useMemo(() => searchable(all), [all])
  const skills = useMemo(() => search({ query, source, state }), [search, query, source, state])
  const found = skills.findIndex(({ path }) => path === chosenPath)
  // When the chosen skill leaves the list, as when it is archived, its neighbour takes over.
  const [index, setIndex] = useState(Math.max(0, found))
  const due = found >= 0 || !chosenPath ? found : Math.min(index, skills.length - 1)
  if (index !== Math.max(0, due)) setIndex(Math.max(0, due))
  const chosen = skills[index]
  const { list, onKeyDown } = useListCursor(skills, index, ({ path }) => showSkill(path))

  // A skill that was just made or installed is chosen before the list has it.
  const arrived = all.find(({ path }) => path === chosenPath)?.path
  const unhide = useEffectEvent(() => found < 0 && setFilter(NO_FILTER))
  useEffect(() => {
    if (arrived) unhide()
  }, [arrived])

  // A frame later, once the list has taken in its new rows.
  useEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollIntoView({ index }))
    return () => cancelAnimationFrame(frame)
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a new filter may keep the index, and still move the row
  }, [list, index, query, source, state])

  if (all.length === 0)
    return <Empty icon={BookOpen} title={t('skills.emptyTitle')} text={t('skills.emptyText')} />
  return (
    <>
      <FilterBar all={all} onKeyDown={onKeyDown} />
      {chosen ? (
        <div className="split">
          <section aria-label={t('skills.list')}>
            <Virtuoso
              ref={list}
              className="grow"
              onKeyDown={onKeyDown}
              data={skills}
              initialTopMostItemIndex={Math.max(0, index - ROWS_ABOVE)}
              computeItemKey={(_, { path }) => path}
              itemContent={(at, skill) => (
                <SkillRow profile={profile} skill={skill} isCurrent={at === index} />
              )}
            />
          </section>
          <SkillPane key={chosen.path} profile={profile} skill={chosen} all={all} onAsk={onAsk} />
        </div>
      ) : (
        <Empty icon={SearchX} title={t('common.noMatch')}>
          <div className="row">
            <Button onClick={() => setFilter(NO_FILTER)}>{t('skills.clearFilters')}</Button>
            {query.trim() && <Button onClick={() => onAsk(query)}>{t('why.title')}</Button>}
          </div>
        </Empty>
      )}
    </>
  )
}
