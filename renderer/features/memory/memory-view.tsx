import './memory.css'
import { ScanSearch, Stethoscope } from 'lucide-react'
import { useState } from 'react'
import { History } from '#renderer/features/approvals'
import { useThread } from '#renderer/features/sessions'
import { call, t, useAction, useApp, useRemote } from '#renderer/lib'
import { Button, Choice, Notice, ProblemNotice, Unloaded } from '#renderer/ui'
import { MEMORY_TARGETS } from '#shared/memory'
import type { Contradictions } from '#shared/memory-editor'
import { FileColumn } from './file-column.tsx'
import { Notes } from './notes.tsx'
import { Removed } from './removed.tsx'
import { openDialog, TABS, useMemory } from './store.ts'

export function MemoryView({ profile }: { profile: string }) {
  const tab = useMemory((memory) => memory.tab)
  // The chat that is open is the one that forgot, even if it is not the latest.
  const open = useApp((app) => app.sessions[profile])
  const sessionId = useThread(profile, open, ({ session }) => session?.id)
  const check = useAction()
  const [found, setFound] = useState<Contradictions>()
  const findContradictions = () =>
    check.run(async () => {
      useMemory.setState({ tab: 'entries' })
      setFound(await call('memory.contradictions', { profile }))
    })

  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.memory')}</h1>
        <Choice
          label={t('memory.tabs.label')}
          value={tab}
          options={TABS}
          name={(name) => t(`memory.tabs.${name}`)}
          onChange={(chosen) => useMemory.setState({ tab: chosen })}
        />
        <span className="grow" />
        <Button
          tone="quiet"
          icon={ScanSearch}
          busy={check.busy}
          title={t('memory.contradictionsHint')}
          onClick={findContradictions}
        >
          {t('memory.contradictions')}
        </Button>
        <Button
          tone="quiet"
          title={t('doctor.title')}
          icon={Stethoscope}
          onClick={() => openDialog({ kind: 'doctor', profile, sessionId })}
        >
          {t('doctor.title')}
        </Button>
      </header>
      <div className="banners stack">
        <ProblemNotice problem={check.problem} />
        {found && tab === 'entries' && (
          <Notice tone={found.hints.length > 0 ? 'warn' : 'good'}>
            {t('memory.contradictionsFound', { count: found.hints.length })}{' '}
            {t('memory.skillsRead', { read: found.skillsRead, count: found.skillsTotal })}
          </Notice>
        )}
      </div>
      {tab === 'entries' && <Files profile={profile} found={found} />}
      {tab === 'notes' && <Notes profile={profile} />}
      {tab === 'history' && <History profile={profile} subsystem="memory" />}
      {tab === 'removed' && <Removed profile={profile} />}
    </div>
  )
}

function Files({ profile, found }: { profile: string; found?: Contradictions }) {
  const { value: overview, problem } = useRemote('memory.read', { profile })
  const hints = [...(found?.hints ?? []), ...(useRemote('memory.hints', { profile }).value ?? [])]
  if (!overview) return <Unloaded problem={problem} />
  return (
    <div className="scroll">
      <div className="memory-files">
        {MEMORY_TARGETS.map((target) => (
          <FileColumn key={target} at={{ profile, target }} overview={overview} hints={hints} />
        ))}
      </div>
    </div>
  )
}
