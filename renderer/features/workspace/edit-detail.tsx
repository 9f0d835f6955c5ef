import { Redo2, Undo2 } from 'lucide-react'
import { call, refresh, t, useAction, useRemote } from '#renderer/lib'
import { Button, ProblemNotice } from '#renderer/ui'
import type { FileChange } from '#shared/permissions'
import { ChangeDiff } from './change-diff.tsx'

interface EditDetailProps {
  profile: string
  sessionId: string
  callId: string
  edit: FileChange
}

export function EditDetail({ edit, ...which }: EditDetailProps) {
  const state = useRemote('workspace.editState', which, ['sessions'])
  const action = useAction()
  const reverted = state.value === 'reverted'

  async function toggle() {
    await call('workspace.setEditState', { ...which, state: reverted ? 'applied' : 'reverted' })
    await refresh(which.profile, ['sessions'])
  }
  return (
    <div className="stack tool-detail">
      <div className="row">
        <Button icon={reverted ? Redo2 : Undo2} busy={action.busy} onClick={() => action.run(toggle)}>
          {t(reverted ? 'tools.reapply' : 'tools.revert')}
        </Button>
        <output>{state.value && state.value !== 'applied' && t(`tools.${state.value}`)}</output>
      </div>
      <ProblemNotice problem={action.problem ?? state.problem} />
      <ChangeDiff change={edit} />
    </div>
  )
}
