import { useState } from 'react'
import { showPending } from '#renderer/features/approvals'
import { call, showSession, showView, t, useAction, useAnswer } from '#renderer/lib'
import { Button, Diagnosis, Dialog, ProblemNotice, saveSettings, SearchField } from '#renderer/ui'
import { assertNever } from '#shared/lib'
import { MEMORY_KEYS } from '#shared/memory'
import type { Remedy } from '#shared/memory-editor'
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

  const fixing = useAction()

  // The input is withheld during a fix, so that the checks run again after it.
  const input = fixing.busy ? undefined : { profile, query, sessionId }
  const answer = useAnswer('memory.diagnose', input, { delayMs: query ? TYPING_PAUSE_MS : 0 })

  return (
    <Dialog title={t('doctor.title')} onClose={closeDialog}>
      <div className="row">
        <SearchField label={t('doctor.query')} value={query} onChange={setQuery} />
      </div>
      <ProblemNotice problem={fixing.problem ?? answer.problem} />
      <ol className="plain-list">
        {answer.value?.map(({ id, ok, finding, remedy }) => (
          <Diagnosis key={id} ok={ok} question={t(`doctor.questions.${id}`)} finding={finding}>
            {remedy && (
              <Button disabled={fixing.busy} onClick={() => fixing.run(() => apply(remedy, profile, query))}>
                {t(`doctor.remedies.${remedy.action}`)}
              </Button>
            )}
          </Diagnosis>
        ))}
      </ol>
    </Dialog>
  )
}
