import { Check } from 'lucide-react'
import { useState } from 'react'
import { offerUndo } from '#renderer/features/approvals'
import { call, MOD, t, useRemote } from '#renderer/lib'
import { Button, Choice, Dialog, DraftBox, Gauge, report, toast, useSave } from '#renderer/ui'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS, type MemoryTarget } from '#shared/memory'
import type { HeldFact } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'
import { HeldConflict } from './held-facts.tsx'
import { closeDialog, withDrafts } from './store.ts'

interface RememberProps {
  profile: string
  text: string
  target?: MemoryTarget
  /** The held fact that this is a rewording of. */
  held?: HeldFact
}

export function RememberDialog({ profile, held, ...initial }: RememberProps) {
  const [text, setText] = useState(initial.text)
  const [target, setTarget] = useState<MemoryTarget>(initial.target ?? 'memory')
  const file = useRemote('memory.files', { profile }).value?.[target]
  const entry = file?.entries.find((existing) => existing === (held?.conflict?.closest ?? held?.replaces))

  const { save, feedback, reset, busy, problem } = useSave((saved) => {
    if (held) report(call('memory.dismiss', { profile, id: held.id }))
    if (saved.status === 'unchanged') toast(t('memory.alreadyThere'))
    offerUndo(profile, saved, t('memory.savedTo', { file: MEMORY_FILE_NAMES[target] }))
    getSelection()?.removeAllRanges()
    closeDialog()
  })
  const submit = () =>
    save((acknowledged) =>
      saveEdit(
        { profile, target },
        entry ? { action: 'replace', entry, text } : { action: 'add', text },
        acknowledged,
      ),
    )
  const hold = () => report(call('memory.hold', { profile, target, content: text }).then(closeDialog))

  return (
    <Dialog
      title={t('memory.rememberThis')}
      onClose={closeDialog}
      action={
        <Button
          tone="primary"
          shortcut={`${MOD}↵`}
          icon={Check}
          busy={busy}
          disabled={!text.trim()}
          onClick={submit}
        >
          {t('common.save')}
        </Button>
      }
    >
      <DraftBox
        label={t('memory.fact')}
        value={text}
        // The dialog closes after saving, so text typed during the save would be lost.
        readOnly={busy}
        onChange={(typed) => {
          setText(typed)
          reset()
        }}
        onSubmit={submit}
      />
      <div className="row">
        <Choice
          label={t('memory.file')}
          value={target}
          options={MEMORY_TARGETS}
          name={(option) => MEMORY_FILE_NAMES[option]}
          onChange={(chosen) => {
            setTarget(chosen)
            reset()
          }}
        />
        <span className="muted small clip">{t(`memory.about.${target}`)}</span>
      </div>
      <HeldConflict fact={held} />
      {entry && <p className="muted small clip">{t('memory.wouldReplace', { text: entry })}</p>}
      {file && (
        <Gauge
          target={target}
          limit={file.limit}
          saved={file.entries}
          entries={withDrafts(
            file.entries.filter((existing) => existing !== entry),
            { adding: text, edits: [] },
          )}
        />
      )}
      {feedback(problem?.code === 'overLimit' && !held && <Button onClick={hold}>{t('memory.hold')}</Button>)}
    </Dialog>
  )
}
