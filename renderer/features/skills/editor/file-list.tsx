import { File, FilePlus, FileText, FileWarning, Link2 } from 'lucide-react'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { call, isEnter, t, useAction } from '#renderer/lib'
import { Button, Dialog, IconButton, ProblemNotice, TextField } from '#renderer/ui'
import { textOf, withChange, type ShownFile } from './draft.ts'
import { changeDraft, type DraftRef } from './store.ts'

interface ListProps {
  at: DraftRef
  files: ShownFile[]
  current: ShownFile
  partial?: boolean
  busy: boolean
}

function iconOf(file: ShownFile) {
  if (file.origin?.target !== undefined) return Link2
  if (file.origin?.problem) return FileWarning
  return textOf(file) === undefined ? File : FileText
}

function statusOf({ path, origin, removed, outside, isChanged }: ShownFile): keyof typeof MARKS | undefined {
  if (outside === 'collides') return 'collides'
  if (removed) return 'removed'
  if (!origin) return 'added'
  if (path !== origin.path) return 'renamed'
  return isChanged ? 'edited' : undefined
}

const MARKS = { collides: '!', removed: '−', added: '+', renamed: '→', edited: '●' }
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 }

export function FileList({ at, files, current, partial, busy }: ListProps) {
  const [isAdding, setAdding] = useState(false)
  const show = ({ path }: ShownFile) => changeDraft(at, () => ({ current: path }))

  return (
    <section className="editor-files" aria-label={t('editor.files')}>
      <div className="toolbar">
        <h2 className="section-label grow">{t('editor.files')}</h2>
        <IconButton
          icon={FilePlus}
          label={t('editor.addFile')}
          disabled={busy}
          onClick={() => setAdding(true)}
        />
      </div>
      <div className="scroll">
        {files.map((file, index) => {
          const { path } = file
          const [Icon, status] = [iconOf(file), statusOf(file)]
          const folder = path.slice(0, path.lastIndexOf('/') + 1)
          return (
            <button
              key={path}
              type="button"
              className="editor-file row"
              title={path}
              aria-label={status ? `${path}, ${t(`editor.status.${status}`)}` : path}
              aria-current={file === current}
              data-status={status}
              tabIndex={file === current ? 0 : -1}
              onClick={() => show(file)}
              onKeyDown={(event) => {
                const step = STEPS[event.key]
                const next = step && files[index + step]
                if (!next) return
                event.preventDefault()
                show(next)
                event.currentTarget.parentElement?.querySelectorAll('button')[index + step]?.focus()
              }}
            >
              <Icon className="muted" />
              <span className="grow editor-file-name">
                <span className="muted clip">{folder}</span>
                <span className="clip">{path.slice(folder.length)}</span>
              </span>
              {status && <span className="editor-mark">{MARKS[status]}</span>}
            </button>
          )
        })}
        {partial && <p className="muted small padded">{t('editor.partial')}</p>}
      </div>
      {isAdding && <PathDialog at={at} files={files} onClose={() => setAdding(false)} />}
    </section>
  )
}

interface PathProps {
  at: DraftRef
  files: ShownFile[]
  /** The file to rename. Without one, a file is added. */
  file?: ShownFile
  onClose(this: void): void
}

export function PathDialog({ at, files, file, onClose }: PathProps) {
  const [asked, setAsked] = useState(file?.path ?? 'references/')
  const action = useAction()
  const submit = () =>
    action.run(async () => {
      const others = files.map(({ path }) => path).filter((path) => path !== file?.path)
      const path = asked === file?.path ? asked : await call('editor.checkPath', { file: asked, others })
      // The dialog gives the focus back first, so that the file's text can then take it.
      flushSync(onClose)
      await new Promise((done) => setTimeout(done))
      changeDraft(at, (draft) => ({
        current: path,
        files: file ? withChange(draft.files, file, { path }) : [...draft.files, { path, text: '' }],
      }))
    })

  return (
    <Dialog
      title={t(file ? 'editor.renameFile' : 'editor.addFile')}
      onClose={onClose}
      action={
        <Button tone="primary" busy={action.busy} onClick={submit}>
          {t(file ? 'editor.rename' : 'common.add')}
        </Button>
      }
    >
      <TextField
        label={t('editor.fields.path')}
        hint={t('editor.hints.path')}
        className="input mono"
        spellCheck={false}
        value={asked}
        onChange={(value) => {
          setAsked(value)
          action.clear()
        }}
        onKeyDown={(event) => {
          if (!isEnter(event)) return
          // The focus goes back to the button that opened this, which the same key press would click.
          event.preventDefault()
          submit()
        }}
      />
      <ProblemNotice problem={action.problem} />
    </Dialog>
  )
}
