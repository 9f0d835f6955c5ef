import './prefix.css'
import { Brain, BookOpen, FileText, Pin, ScanText, Stethoscope } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { openDialog } from '#renderer/features/memory'
import { useThread } from '#renderer/features/sessions'
import { showView, t, useRemote } from '#renderer/lib'
import { Button, Fold, Gauge, ProblemNotice, Warnings } from '#renderer/ui'
import { prefixTokens, sectionText, type Prefix, type SectionKind, type Session } from '#shared/chat'
import { estimateTokens } from '#shared/lib'
import { countEntries, MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory'
import { RuleNames, LaterRules } from './rule-names.tsx'
import { DriftDialog } from './drift-dialog.tsx'
import { Inspector } from './inspector.tsx'

interface PrefixPanelProps {
  profile: string
  sessionId?: string
  /** Shown under the warnings, if the scan has kept something out. */
  overrule: ReactNode
  /** The sections about the work at hand. */
  children: ReactNode
}

/** The contents of the open session's prefix, or of the one that a new session would get. */
export function PrefixPanel({ profile, sessionId, overrule, children }: PrefixPanelProps) {
  const session = useThread(profile, sessionId, (thread) => thread.session)
  const { value: draft, problem } = useRemote('session.draft', sessionId ? undefined : { profile })
  const drift = useRemote('session.drift', sessionId ? { profile, sessionId } : undefined).value ?? []
  const [dialog, setDialog] = useState<'prefix' | 'drift'>()
  const prefix = session?.prefix ?? draft?.prefix
  const has = (wanted: SectionKind) => prefix?.sections.some(({ kind }) => kind === wanted)
  // The chat has its own trust prompt, so this warning is shown only when that prompt cannot load.
  const cannotAsk = useRemote('skills.project', { profile, sessionId }).problem !== undefined
  const warnings = (session?.warnings ?? draft?.opening.warnings ?? []).filter(
    ({ code }) => cannotAsk || code !== 'projectUntrusted',
  )
  const close = () => setDialog(undefined)

  return (
    <aside className="knows" aria-label={t('knows.title')}>
      <header className="view-header">
        <h2 className="clip">{t(sessionId ? 'knows.title' : 'knows.titleNew')}</h2>
      </header>
      <div className="scroll">
        <Gauges profile={profile} session={session} />
        {children}

        <section className="stack">
          <h3 className="section-label">{t('knows.pinned')}</h3>
          {prefix && <Sections prefix={prefix} kind="pinned" />}
          {prefix && !has('pinned') && (
            <button type="button" className="link small" onClick={() => showView('skills')}>
              {t('knows.nonePinned')}
            </button>
          )}
        </section>

        {prefix && has('preloaded') && (
          <section className="stack">
            <h3 className="section-label">{t('knows.preloaded')}</h3>
            <Sections prefix={prefix} kind="preloaded" />
          </section>
        )}

        {sessionId && <LaterRules profile={profile} sessionId={sessionId} />}

        {prefix && has('context') && (
          <section className="stack">
            <h3 className="section-label">{t('knows.context')}</h3>
            <Sections prefix={prefix} kind="context" />
          </section>
        )}

        {(warnings.length > 0 || problem) && (
          <section className="stack">
            <Warnings problems={warnings} />
            {warnings.some(({ code }) => code === 'contextBlocked' || code === 'skillBlocked') && overrule}
            <ProblemNotice problem={problem} />
          </section>
        )}

        {drift.length > 0 && (
          <section className="stack">
            <h3 className="section-label">{t('knows.changed')}</h3>
            <ul className="plain-list">
              {drift.map(({ path, label }) => (
                <li key={path} className="clip">
                  {path === 'index' ? t('knows.index') : label}
                </li>
              ))}
            </ul>
            <Button onClick={() => setDialog('drift')}>{t('knows.showChanges')}</Button>
          </section>
        )}

        <div className="knows-footer">
          <Button
            tone="quiet"
            icon={ScanText}
            disabled={!prefix}
            title={prefix && t('common.tokens', { count: prefixTokens(prefix) })}
            onClick={() => setDialog('prefix')}
          >
            {t('knows.inspect')}
          </Button>
          <Button
            tone="quiet"
            icon={Stethoscope}
            onClick={() => openDialog({ kind: 'doctor', profile, sessionId })}
          >
            {t('doctor.title')}
          </Button>
        </div>
      </div>
      {dialog === 'prefix' && prefix && (
        <Inspector prefix={prefix} isFrozen={session !== undefined} onClose={close} />
      )}
      {dialog === 'drift' && sessionId && (
        <DriftDialog profile={profile} sessionId={sessionId} onClose={close} />
      )}
    </aside>
  )
}

function Gauges({ profile, session }: { profile: string; session?: Session }) {
  const files = useRemote('memory.files', { profile }).value
  const facts = MEMORY_TARGETS.flatMap(
    (target) => (session ? session.snapshot[target] : files?.[target].enabled && files[target].entries) || [],
  )
  return (
    <section className="stack">
      <div className="knows-gauges">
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
      </div>
      {session?.ignoreRules && <p className="muted small">{t('knows.ignoresRules')}</p>}
      {facts.length > 0 && (
        <Fold icon={<Brain />} title={t('sidePanel.facts', { count: facts.length })}>
          {facts.map((fact, at) => (
            <p key={at} className="small verbatim knows-fact">
              {fact}
            </p>
          ))}
          {session && <p className="muted small">{t('knows.tick')}</p>}
        </Fold>
      )}
    </section>
  )
}

const ICONS = { pinned: Pin, preloaded: BookOpen, context: FileText }

function Sections({ prefix, kind }: { prefix: Prefix; kind: keyof typeof ICONS }) {
  const Icon = ICONS[kind]
  return prefix.sections
    .filter((section) => section.kind === kind)
    .map((section) => (
      <div key={section.start}>
        <p className="row" title={section.source}>
          <Icon className="muted" />
          <span className="grow clip">{section.name}</span>
          <span className="muted small figures">
            {t('common.tokens', { count: estimateTokens(sectionText(prefix, section)) })}
          </span>
        </p>
        {section.rules && <RuleNames {...section.rules} />}
      </div>
    ))
}
