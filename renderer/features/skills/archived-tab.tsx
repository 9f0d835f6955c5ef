import { Archive, ArchiveRestore, SearchX } from 'lucide-react'
import { useState } from 'react'
import { t } from '#renderer/lib'
import { Empty, SearchField, Time } from '#renderer/ui'
import { matchesQuery } from '#shared/lib'
import type { ArchivedSkill } from '#shared/skills'
import { ActionButton } from './action-button.tsx'
import { restore } from './actions.ts'
import { Paged } from './paged.tsx'

export function ArchivedTab({ profile, archived }: { profile: string; archived: ArchivedSkill[] }) {
  const [query, setQuery] = useState('')
  const found = archived
    .filter(({ name, description }) => matchesQuery(`${name} ${description}`, query))
    .toSorted((a, b) => (b.archivedAt ?? 0) - (a.archivedAt ?? 0))

  if (archived.length === 0)
    return <Empty icon={Archive} title={t('skills.archived.empty')} text={t('skills.archived.text')} />
  return (
    <>
      <div className="toolbar">
        <SearchField label={t('skills.archived.search')} value={query} onChange={setQuery} />
      </div>
      {found.length === 0 ? (
        <Empty icon={SearchX} title={t('common.noMatch')} />
      ) : (
        <div className="scroll padded">
          <div className="skill-text stack">
            <p className="muted">{t('skills.archived.text')}</p>
            <Paged label={t('skills.tabs.archived')} className="skill-rows" items={found}>
              {({ folder, name, description, archivedAt }) => (
                <li key={folder} className="row">
                  <div className="grow lines">
                    <span className="row">
                      <strong className="clip">{name}</strong>
                      {folder !== name && <code className="muted clip">{folder}</code>}
                    </span>
                    <span className="muted small clip">{description || '—'}</span>
                  </div>
                  <span className="muted small">{archivedAt && <Time at={archivedAt} />}</span>
                  <ActionButton
                    icon={ArchiveRestore}
                    label={t('skills.archived.restoreName', { name: folder })}
                    work={() => restore(profile, folder, name)}
                  >
                    {t('skills.archived.restore')}
                  </ActionButton>
                </li>
              )}
            </Paged>
          </div>
        </div>
      )}
    </>
  )
}
