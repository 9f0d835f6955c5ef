import { CircleAlert, CircleCheck } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Check, Remedy } from '#shared/doctor.ts'
import type { Problem } from '#shared/problem.ts'
import { assertNever } from '#shared/values.ts'
import { showSession, showView } from '../app/store.ts'
import { showPending } from '../approvals/store.ts'
import { say } from '../lib/i18n.ts'
import { call } from '../lib/ipc.ts'
import { useAction } from '../lib/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { SearchField } from '../ui/fields.tsx'
import { ProblemNotice } from '../ui/notice.tsx'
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
      return call('memory.configure', { profile, target: remedy.target, enabled: true })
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
  const { t } = useTranslation()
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
