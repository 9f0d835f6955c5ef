import { Check, Plus } from 'lucide-react'
import { call, focusAtEnd, MOD, t } from '#renderer/lib'
import { Button, DraftBox, Notice, report, toast, useSave } from '#renderer/ui'
import { cleanEntry, entriesNotIn, MEMORY_FILE_NAMES } from '#shared/memory'
import { saveEdit } from './actions.ts'
import {
  changeDrafts,
  setEntryDraft,
  settleEntryDraft,
  useDrafts,
  type EntryDraft,
  type FileRef,
} from './store.ts'

/** Only for the one who types: a draft that is restored must not move the page. */
function keepInView(buttons: HTMLElement | null) {
  if (!buttons) return undefined
  const observer = new ResizeObserver(() => {
    if (buttons.parentElement?.matches(':focus-within')) buttons.scrollIntoView({ block: 'nearest' })
  })
  observer.observe(buttons.closest('section') ?? buttons)
  return () => observer.disconnect()
}

export function AddEntry({ at }: { at: FileRef }) {
  const { adding: text } = useDrafts(at)
  // Whatever was typed during the save stays.
  const dropSent = () =>
    changeDrafts(at, ({ adding }) => ({
      adding: adding.startsWith(text) ? adding.slice(text.length) : adding,
    }))
  const { save, feedback, reset, busy, problem } = useSave(({ status }) => {
    if (status === 'unchanged') toast(t('memory.alreadyThere'))
    dropSent()
  })
  function type(adding: string) {
    changeDrafts(at, () => ({ adding }))
    reset()
  }
  const addTo = (file: Parameters<typeof saveEdit>[0]) =>
    save((acknowledged) => saveEdit(file, { action: 'add', text }, acknowledged))
  const submit = () => text.trim() && addTo(at)
  const hold = () =>
    report(
      call('memory.hold', { ...at, content: text })
        .then(dropSent)
        .then(reset),
    )

  return (
    <div className="entry-editor stack">
      <DraftBox
        label={t('memory.newEntry', { file: MEMORY_FILE_NAMES[at.target] })}
        placeholder={t(`memory.placeholder.${at.target}`)}
        value={text}
        onChange={type}
        onSubmit={submit}
      />
      {feedback(
        problem?.code === 'overLimit' && (
          <>
            <Button onClick={() => addTo({ ...at, target: 'notes' })}>{t('noted.saveAsNote')}</Button>
            <Button onClick={hold}>{t('memory.hold')}</Button>
          </>
        ),
      )}
      {text.trim() && (
        <div ref={keepInView} className="row">
          <Button tone="primary" shortcut={`${MOD}↵`} icon={Plus} busy={busy} onClick={submit}>
            {t('common.add')}
          </Button>
          <Button tone="quiet" onClick={() => type('')}>
            {t('common.discard')}
          </Button>
        </div>
      )}
    </div>
  )
}

interface EditEntryProps {
  at: FileRef
  draft: EntryDraft
  entries: string[]
  /** Called with the entry that replaces the editor. */
  onClose(this: void, entry: string): void
}

export function EditEntry({ at, draft, entries, onClose }: EditEntryProps) {
  const { entry, text, seen } = draft
  function close() {
    setEntryDraft(at, entry)
    onClose(entry)
  }
  const { save, feedback, reset, busy, problem } = useSave(() => {
    settleEntryDraft(at, draft)
    onClose(cleanEntry(text))
  })
  const replace = (old: string) =>
    save((acknowledged) => saveEdit(at, { action: 'replace', entry: old, text }, acknowledged))
  const addAsNew = () => save((acknowledged) => saveEdit(at, { action: 'add', text }, acknowledged))
  const inConflict = !busy && !entries.includes(entry)
  const theirs = entriesNotIn(entries, [...seen, cleanEntry(text)])

  return (
    <div className="entry-editor stack">
      <DraftBox
        ref={focusAtEnd}
        label={t('memory.editEntry')}
        value={text}
        onChange={(typed) => {
          setEntryDraft(at, entry, { ...draft, text: typed })
          reset()
        }}
        onSubmit={() => replace(entry)}
        onKeyUp={({ key }) => key === 'Escape' && text === entry && close()}
      />
      {inConflict && (
        <Notice tone="warn">
          <div className="stack">
            <p>{t(theirs.length > 0 ? 'memory.conflictChanged' : 'memory.conflictRemoved')}</p>
            {theirs.map((other) => (
              <div key={other} className="row">
                <p className="quoted verbatim grow">{other}</p>
                <Button onClick={() => replace(other)}>{t('memory.replaceWithMine')}</Button>
              </div>
            ))}
          </div>
        </Notice>
      )}
      {problem?.code !== 'entryChanged' && feedback()}
      <div className="row">
        {inConflict ? (
          <Button onClick={addAsNew}>{t('memory.addMine')}</Button>
        ) : (
          <Button tone="primary" shortcut={`${MOD}↵`} icon={Check} busy={busy} onClick={() => replace(entry)}>
            {t('common.save')}
          </Button>
        )}
        <Button tone="quiet" onClick={close}>
          {t(inConflict ? 'memory.discardMine' : 'common.cancel')}
        </Button>
      </div>
    </div>
  )
}
