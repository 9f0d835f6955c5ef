import { useMemo, type KeyboardEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { SearchField } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { setFilter, useSkills } from '../store.ts'
import { IS, SOURCES, STATES } from './filter.ts'

interface FilterBarProps {
  all: SkillSummary[]
  onKeyDown(this: void, event: KeyboardEvent): void
}

export function FilterBar({ all, onKeyDown }: FilterBarProps) {
  // The memoized options need a `t` that changes with the language.
  const { t } = useTranslation()
  const { query, source, state } = useSkills()
  const options = useMemo(() => {
    const option = (value: string, name: string, holds: (skill: SkillSummary) => boolean) => (
      <option key={value} value={value}>
        {name} ({t('common.number', { value: all.filter(holds).length })})
      </option>
    )
    return {
      sources: SOURCES.map((id) => option(id, t(`skills.sources.${id}`), (skill) => skill.source === id)),
      states: STATES.map((id) => option(id, t(`skills.states.${id}`), IS[id])),
    }
  }, [all, t])

  return (
    <div className="toolbar skill-filters">
      <SearchField
        label={t('skills.search')}
        value={query}
        onChange={(value) => setFilter({ query: value })}
        onKeyDown={onKeyDown}
      />
      <select
        className="input"
        aria-label={t('skills.facts.source')}
        value={source ?? ''}
        onChange={({ target }) => setFilter({ source: SOURCES.find((id) => id === target.value) })}
      >
        <option value="">{t('skills.anySource')}</option>
        {options.sources}
      </select>
      <select
        className="input"
        aria-label={t('skills.state')}
        value={state ?? ''}
        onChange={({ target }) => setFilter({ state: STATES.find((id) => id === target.value) })}
      >
        <option value="">{t('skills.anyState')}</option>
        {options.states}
      </select>
    </div>
  )
}
