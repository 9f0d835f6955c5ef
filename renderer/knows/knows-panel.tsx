import './knows.css'
import { Pin, Stethoscope } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { sectionText, type Prefix, type PrefixSection } from '#shared/chat.ts'
import { countEntries, MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory-text.ts'
import { estimateTokens } from '#shared/text.ts'
import { showSession, showView } from '../app/store.ts'
import { useRemote } from '../lib/remote.ts'
import { openDialog } from '../memory/store.ts'
import { Button } from '../ui/button.tsx'
import { Gauge } from '../ui/gauge.tsx'
import { ProblemNotice, Warnings } from '../ui/notice.tsx'
import { useThread } from '../chat/store.ts'

/** The sections that a new session would get otherwise than this one did. */
function changedSections(frozen: Prefix, fresh: Prefix): PrefixSection[] {
  const followsDisk = ({ kind }: PrefixSection) => kind !== 'guidance' && kind !== 'preloaded'
  const missingFrom = (a: Prefix, b: Prefix) =>
    a.sections.filter((section) => !b.sections.some(({ sha256 }) => sha256 === section.sha256))
  const changed = [...missingFrom(frozen, fresh), ...missingFrom(fresh, frozen)].filter(followsDisk)
  return [
    ...new Map(
      changed.map((section) => [section.kind === 'pinned' ? section.source : section.kind, section]),
    ).values(),
  ]
}

/** What the open session knows, or what a new one would. */
export function KnowsPanel({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const { t } = useTranslation()
  const session = useThread(profile, sessionId, (thread) => thread.session)
  const files = useRemote('memory.read', { profile }).value?.files
  const { value: draft, problem } = useRemote('session.draft', { profile })
  const prefix = sessionId ? session?.prefix : draft?.prefix
  const warnings = (sessionId ? session?.warnings : draft?.opening.warnings) ?? []
  const skills = prefix?.sections.filter(({ kind }) => kind === 'pinned' || kind === 'preloaded') ?? []
  const changed =
    session && draft && !session.ignoreRules ? changedSections(session.prefix, draft.prefix) : []

  return (
    <aside className="knows" aria-label={t('knows.title')}>
      <header className="view-header">
        <h2 className="clip">{t(sessionId ? 'knows.title' : 'knows.titleNew')}</h2>
      </header>
      <div className="scroll">
        <section className="stack">
          <h3 className="section-label">{t('nav.memory')}</h3>
          {MEMORY_TARGETS.map((target) => {
            const file = files?.[target]
            const snapshot = session?.snapshot[target]
            if (!file) return null
            if (file.enabled && !file.problem)
              return <Gauge key={target} titled {...file} snapshot={snapshot && countEntries(snapshot)} />
            return (
              <p key={target} className="muted small">
                {t(file.problem ? 'knows.unreadable' : 'knows.off', { file: MEMORY_FILE_NAMES[target] })}
              </p>
            )
          })}
          {session && (
            <p className="muted small">{t(session.ignoreRules ? 'knows.ignoresRules' : 'knows.tick')}</p>
          )}
        </section>

        <section className="stack">
          <h3 className="section-label">{t('knows.pinned')}</h3>
          {prefix &&
            skills.map((section) => (
              <p key={section.source} className="row">
                <Pin className="muted" />
                <span className="grow clip">{section.name}</span>
                <span className="muted small figures">
                  {t('common.tokens', { count: estimateTokens(sectionText(prefix, section)) })}
                </span>
              </p>
            ))}
          {prefix && skills.length === 0 && (
            <button type="button" className="link small" onClick={() => showView('skills')}>
              {t('knows.nonePinned')}
            </button>
          )}
          <Warnings problems={warnings} />
          <ProblemNotice problem={problem} />
        </section>

        {changed.length > 0 && (
          <section className="stack">
            <h3 className="section-label">{t('knows.changed')}</h3>
            <ul className="plain-list">
              {changed.map(({ kind, name, sha256 }) => (
                <li key={sha256} className="clip">
                  {kind === 'index' ? t('knows.index') : kind === 'identity' ? 'SOUL.md' : name}
                </li>
              ))}
            </ul>
            <p className="muted small">{t('knows.frozen')}</p>
            <Button onClick={() => showSession(profile, undefined)}>{t('knows.startNew')}</Button>
          </section>
        )}

        <div className="knows-footer">
          <Button
            tone="quiet"
            icon={Stethoscope}
            onClick={() => openDialog({ kind: 'doctor', profile, sessionId })}
          >
            {t('doctor.title')}
          </Button>
        </div>
      </div>
    </aside>
  )
}
