import { FileUp, FolderOpen } from 'lucide-react'
import { useRef, useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { offerUndo } from '#renderer/features/approvals'
import { call, say, t, useAction, useAnswer } from '#renderer/lib'
import { Button, Dialog, Notice, ProblemNotice, report, useSave, VisibleText } from '#renderer/ui'
import { LIMITS } from '#shared/lib'
import { cleanEntry, noteEntry, parseNote } from '#shared/memory'
import type { ImportedFact } from '#shared/memory-editor'
import { failure, phrase } from '#shared/problems'
import { saveEdit } from './actions.ts'
import { closeDialog } from './store.ts'

function FolderChoice({
  profile,
  folder,
  onChange,
}: {
  profile: string
  folder?: string
  onChange(this: void, folder?: string): void
}) {
  const pick = () =>
    report(call('memory.pickFolder', { profile }).then((picked) => picked && onChange(picked)))
  return (
    <div className="row">
      <span className="grow clip muted">
        {folder ? t('noted.onlyIn', { folder }) : t('noted.appliesEverywhere')}
      </span>
      {folder && (
        <Button tone="quiet" onClick={() => onChange(undefined)}>
          {t('noted.everywhere')}
        </Button>
      )}
      <Button icon={FolderOpen} onClick={pick}>
        {t('noted.pickFolder')}
      </Button>
    </div>
  )
}

export function NoteDialog({ profile, entry }: { profile: string; entry?: string }) {
  const [note, setNote] = useState(() => parseNote(entry ?? ''))
  const text = noteEntry({ ...note, text: cleanEntry(note.text) })
  const alike =
    useAnswer('memory.notesLike', text ? { profile, entry: text } : undefined, {
      delayMs: 200,
    })?.value?.filter((other) => other !== entry) ?? []
  const { save, feedback, reset, busy } = useSave((saved) => {
    closeDialog()
    offerUndo(profile, saved, t('noted.saved'))
  })
  const submit = (replaced = entry) =>
    save((acknowledged) =>
      saveEdit(
        { profile, target: 'notes' },
        replaced ? { action: 'replace', entry: replaced, text } : { action: 'add', text },
        acknowledged,
      ),
    )

  return (
    <Dialog
      title={t(entry ? 'noted.editTitle' : 'noted.add')}
      onClose={closeDialog}
      action={
        <Button tone="primary" busy={busy} disabled={!text} onClick={() => submit()}>
          {t('common.save')}
        </Button>
      }
    >
      <textarea
        className="input note-text"
        aria-label={t('noted.text')}
        placeholder={t('noted.textHint')}
        value={note.text}
        onChange={({ target }) => {
          reset()
          setNote({ ...note, text: target.value })
        }}
      />
      <FolderChoice
        profile={profile}
        folder={note.folder}
        onChange={(folder) => setNote({ ...note, folder })}
      />
      {alike.map((other) => (
        <Notice
          key={other}
          tone="warn"
          actions={!entry && <Button onClick={() => submit(other)}>{t('noted.replaceThat')}</Button>}
        >
          <p>{say(phrase('noteIsLike'))}</p>
          <p className="muted verbatim">{parseNote(other).text}</p>
        </Notice>
      ))}
      {feedback()}
    </Dialog>
  )
}

export function ImportDialog({ profile }: { profile: string }) {
  const [pasted, setPasted] = useState('')
  const [facts, setFacts] = useState<ImportedFact[]>()
  const [left, setLeft] = useState<ReadonlySet<string>>(new Set())
  const [folder, setFolder] = useState<string>()
  const chooser = useRef<HTMLInputElement>(null)
  const { run, busy, problem } = useAction()
  const taken = facts?.filter(({ text }) => !left.has(text)) ?? []

  function preview(file?: File) {
    run(async () => {
      if (file && file.size > LIMITS.attachmentBytes) throw failure('attachmentTooLarge', { name: file.name })
      const source = file ? new Uint8Array(await file.arrayBuffer()) : pasted
      const found = await call('memory.previewImport', {
        profile,
        name: file?.name ?? t('noted.pasted'),
        source,
      })
      setLeft(new Set(found.filter(({ doubt }) => doubt).map(({ text }) => text)))
      setFacts(found)
    })
  }
  async function save() {
    const saved = await call('memory.import', {
      profile,
      entries: taken.map(({ text }) => noteEntry({ ...parseNote(text), ...(folder && { folder }) })),
    })
    closeDialog()
    offerUndo(profile, saved, t('noted.imported', { count: taken.length }))
  }

  return (
    <Dialog
      wide
      title={t('noted.importTitle')}
      onClose={closeDialog}
      cancel={facts && <Button onClick={() => setFacts(undefined)}>{t('noted.back')}</Button>}
      action={
        <Button
          tone="primary"
          busy={busy}
          disabled={facts ? taken.length === 0 : !pasted.trim()}
          onClick={() => (facts ? run(save) : preview())}
        >
          {facts ? t('noted.importCount', { count: taken.length }) : t('noted.preview')}
        </Button>
      }
    >
      {facts ? (
        <>
          <Virtuoso
            className="import-list"
            data={facts}
            itemContent={(_, { text, doubt, isRefused }) => (
              <label className="row import-fact">
                <input
                  type="checkbox"
                  aria-label={text}
                  checked={!left.has(text)}
                  disabled={isRefused}
                  onChange={() => setLeft(left.symmetricDifference(new Set([text])))}
                />
                <span className="grow verbatim">
                  <VisibleText text={text} />
                  {doubt && <span className="import-doubt warn small">{say(doubt)}</span>}
                </span>
              </label>
            )}
          />
          <FolderChoice profile={profile} folder={folder} onChange={setFolder} />
        </>
      ) : (
        <>
          <p className="muted">{t('noted.importHint')}</p>
          <textarea
            className="input note-text"
            aria-label={t('noted.pasted')}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
          <div className="row">
            <Button icon={FileUp} onClick={() => chooser.current?.click()}>
              {t('noted.chooseFile')}
            </Button>
            <input
              ref={chooser}
              type="file"
              hidden
              onChange={({ target }) => {
                if (target.files?.[0]) preview(target.files[0])
                target.value = ''
              }}
            />
          </div>
        </>
      )}
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
