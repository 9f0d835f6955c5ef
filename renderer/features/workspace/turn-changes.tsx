import { FileDiff as FileDiffIcon, Redo2, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { say, call, refresh, t, useAction, useRemote } from '#renderer/lib'
import { Button, FileDiffView, firstClick, Fold, ProblemNotice } from '#renderer/ui'
import { failure, phrase } from '#shared/problems'
const FILES_A_PAGE = 50

interface Turn {
  profile: string
  sessionId: string
  turn: number
}

/** One diff for all that a turn changed. */
export function TurnChangesRow({ count, running, ...turn }: Turn & { count: number; running: boolean }) {
  return (
    <div className="turn-changes">
      <Fold
        icon={<FileDiffIcon />}
        title={count > 0 ? t('work.changed', { count }) : t('work.changesUnknown')}
      >
        <Changes turn={turn} running={running} />
      </Fold>
    </div>
  )
}

function Changes({ turn, running }: { turn: Turn; running: boolean }) {
  const { value, problem: unread } = useRemote('chat.changes', turn, ['sessions'])
  const action = useAction()
  const [shown, setShown] = useState(FILES_A_PAGE)
  if (!value) return <ProblemNotice problem={unread} />
  const { files, isPartial } = value
  const has = (wanted: string) => files.some(({ state }) => state === wanted)

  async function turnTo(state: 'applied' | 'reverted') {
    const { left } = await call('chat.setChanges', { ...turn, state })
    await refresh(turn.profile, ['sessions'])
    if (left.length > 0) throw failure('filesLeft', { files: left.join(', ') })
  }
  return (
    <div className="stack tool-detail">
      <div className="row">
        {has('applied') && (
          <Button
            icon={Undo2}
            busy={action.busy}
            disabled={running}
            onClick={firstClick(() => action.run(() => turnTo('reverted')))}
          >
            {t('work.revertAll')}
          </Button>
        )}
        {has('reverted') && (
          <Button
            icon={Redo2}
            busy={action.busy}
            disabled={running}
            onClick={firstClick(() => action.run(() => turnTo('applied')))}
          >
            {t('tools.reapply')}
          </Button>
        )}
        <span className="small">
          {has('applied') ? t('work.revertHint') : files.length === 0 && !isPartial && t('work.noChange')}
        </span>
      </div>
      <ProblemNotice problem={action.problem} />
      {isPartial && <p className="warn small">{say(phrase('changesPartial'))}</p>}
      {files.slice(0, shown).map((file) => (
        <div key={file.path}>
          {file.state !== 'applied' && (
            <p className="small">{t(`work.file.${file.state}`, { file: file.label })}</p>
          )}
          {file.state !== 'unkept' && <FileDiffView file={file} />}
        </div>
      ))}
      {files.length > shown && (
        <Button onClick={() => setShown(shown + FILES_A_PAGE)}>
          {t('work.moreFiles', { files: files.length - shown })}
        </Button>
      )}
    </div>
  )
}
