import { CircleAlert, CircleCheck } from 'lucide-react'
import { useEffect, useState } from 'react'
import { showPending } from '#renderer/features/approvals'
import { call, say, showSession, showView, t, useAction } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, saveSettings, SearchField } from '#renderer/ui'
import { assertNever } from '#shared/lib'
import { MEMORY_KEYS } from '#shared/memory'
import type { Check, Remedy } from '#shared/memory-editor'
import type { Problem } from '#shared/problems'
import { makeRoom } from './actions.ts'
import { closeDialog, openDialog, useMemory } from './store.ts'

const TYPING_PAUSE_MS = 200

async function apply(remedy: Remedy, profile: string, query: string): Promise<void> {
  switch (remedy.action) {
    case 'remember':
      return openDialog({ kind: 'remember', profile, text: query })
    case 'add':
      return openDialog({ kind: 'remember', profile, text: remedy.text, target: remedy.target })
    case 'enable':
      return saveSettings(profile, { [`memory.${MEMORY_KEYS[remedy.target].enabled}`]: true })
    case 'takeBack':
      return call('inbox.takeBack', { items: [{ profile, id: remedy.rejectionId }] })
    case 'review':
      showPending(remedy.item)
      break
    case 'makeRoom':
      await makeRoom({ profile, target: remedy.target })
      // Another dialog may have taken this one's place meanwhile.
      if (useMemory.getState().dialog?.kind !== 'doctor') return undefined
      break
    case 'openMemory':
      useMemory.setState({ tab: 'entries' })
      showView('memory')
      break
    case 'newSession':
      showSession(profile, undefined)
      break
    default:
      assertNever(remedy)
  }
  return closeDialog()
}

export function DoctorDialog({ profile, sessionId }: { profile: string; sessionId?: string }) {
  const [query, setQuery] = useState('')
  const [answer, setAnswer] = useState<{ checks?: Check[]; problem?: Problem }>({})
  const fixing = useAction()

  // The last answers stay on show until the next arrive, and are asked for again after each fix.
  useEffect(() => {
    if (fixing.busy) return undefined
    let current = true
    async function ask() {
      const result = await window.talaria.call('memory.diagnose', { profile, query, sessionId })
      if (current) setAnswer(result.ok ? { checks: result.value } : { problem: result.problem })
    }
    const timer = setTimeout(() => void ask(), query ? TYPING_PAUSE_MS : 0)
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [profile, query, sessionId, fixing.busy])

  return (
    <Dialog title={t('doctor.title')} onClose={closeDialog}>
      <div className="row">
        <SearchField
          label={t('doctor.query')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </div>
      <ProblemNotice problem={fixing.problem ?? answer.problem} />
      <ol className="plain-list">
        {answer.checks?.map(({ id, ok, finding, remedy }) => (
          <li key={id} className="check" data-ok={ok}>
            {ok ? (
              <CircleCheck className="good" />
            ) : (
              <CircleAlert className="warn" aria-label={t('doctor.cause')} />
            )}
            <div className="grow">
              <h3>{t(`doctor.questions.${id}`)}</h3>
              <p className={ok ? 'muted' : undefined}>{say(finding)}</p>
            </div>
            {remedy && (
              <Button disabled={fixing.busy} onClick={() => fixing.run(() => apply(remedy, profile, query))}>
                {t(`doctor.remedies.${remedy.action}`)}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </Dialog>
  )
}
