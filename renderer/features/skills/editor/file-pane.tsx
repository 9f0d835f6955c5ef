import type { EditorState } from '@codemirror/state'
import { File, FileWarning, Link2, TextCursorInput, Trash2, Undo2 } from 'lucide-react'
import { useDeferredValue, useRef, useState } from 'react'
import { sayWithFix, t, useAnswer } from '#renderer/lib'
import { Button, Empty, IconButton, Markdown, Notice, toast } from '#renderer/ui'
import { MAIN_FILE, type FolderFile } from '#shared/skills'
import { CheckPanel } from './check-panel.tsx'
import { CodeEditor, isMarkdown, type CodeHandle } from './code-editor.tsx'
import { Collisions } from './collisions.tsx'
import { textOf, withChange, type DraftFile, type ShownFile } from './draft.ts'
import { PathDialog } from './file-list.tsx'
import { changeDraft, type DraftRef, type SkillDraft } from './store.ts'

const TYPING_PAUSE_MS = 150

interface PaneProps {
  at: DraftRef
  draft: SkillDraft
  files: ShownFile[]
  file: ShownFile
  /** The current on-disk version of the file that the draft started from. */
  disk?: FolderFile
  states: Map<string, EditorState>
  previews: boolean
  busy: boolean
}

function change(at: DraftRef, file: DraftFile, to: Partial<DraftFile>): void {
  changeDraft(at, ({ files }) => ({ files: withChange(files, file, to) }))
}

function remove(at: DraftRef, file: DraftFile): void {
  change(at, file, { removed: true })
  if (file.origin || !file.text) return
  // It was never saved, so history could not bring it back.
  const run = async () =>
    changeDraft(at, ({ files }) => ({
      current: file.path,
      files: withChange(files, file, { text: file.text }),
    }))
  toast(t('editor.removedFile', { file: file.path }), { label: t('common.undo'), run })
}

export function FilePane(props: PaneProps) {
  const { at, file, disk } = props
  const { path, origin, outside } = file
  const text = textOf(file)

  if (outside === 'collides' && disk) {
    return (
      <div className="editor-pane">
        <FileBar {...props} busy />
        <Collisions key={disk.version} at={at} file={file} disk={disk} />
      </div>
    )
  }
  if (text !== undefined && !file.removed) return <TextPane {...props} text={text} />
  return (
    <div className="editor-pane">
      <FileBar {...props} />
      {file.removed ? (
        <Empty
          icon={Trash2}
          title={t('editor.willBeRemoved')}
          text={t(outside ? 'editor.outside.changed' : 'editor.removedText', { file: path })}
        >
          <Button
            icon={Undo2}
            disabled={props.busy}
            onClick={() => change(at, file, { removed: false, outside: undefined })}
          >
            {t('editor.keepFile')}
          </Button>
        </Empty>
      ) : (
        origin && <NotText file={origin} />
      )}
    </div>
  )
}

function NotText({ file: { target, problem, bytes } }: { file: FolderFile }) {
  if (problem) return <Empty icon={FileWarning} title={t('editor.notEditable')} text={sayWithFix(problem)} />
  if (target !== undefined)
    return <Empty icon={Link2} title={t('editor.link')} text={t('editor.linkText', { target })} />
  return <Empty icon={File} title={t('editor.binary')} text={t('editor.binaryText', { count: bytes })} />
}

function FileBar({ at, draft, files, file, busy, tokens }: PaneProps & { tokens?: number }) {
  const [isRenaming, setRenaming] = useState(false)
  const isMain = file.path === MAIN_FILE
  return (
    <div className="toolbar">
      <h2 className="mono clip">{file.path}</h2>
      {tokens !== undefined && (
        <span className="muted small figures editor-tokens">{t('common.tokens', { count: tokens })}</span>
      )}
      <span className="grow" />
      {isMain && !draft.key && (
        <input
          className="input editor-category"
          aria-label={t('editor.fields.category')}
          placeholder={t('editor.fields.category')}
          spellCheck={false}
          value={draft.category}
          onChange={({ target }) => changeDraft(at, () => ({ category: target.value }))}
        />
      )}
      {!isMain && !file.removed && (
        <>
          <IconButton
            icon={TextCursorInput}
            label={t('editor.renameFile')}
            disabled={busy}
            onClick={() => setRenaming(true)}
          />
          <IconButton
            icon={Trash2}
            label={t('editor.removeFile')}
            disabled={busy}
            onClick={() => remove(at, file)}
          />
        </>
      )}
      {isRenaming && <PathDialog at={at} files={files} file={file} onClose={() => setRenaming(false)} />}
    </div>
  )
}

function TextPane(props: PaneProps & { text: string }) {
  const { at, draft, file, text, states, previews } = props
  const { path, origin, outside } = file
  const code = useRef<CodeHandle>(null)
  const category = draft.key ? undefined : draft.category
  const input = { profile: at.profile, file: path, text, before: origin?.text, category }
  const check = useAnswer('editor.check', input, { delayMs: text === origin?.text ? 0 : TYPING_PAUSE_MS })

  return (
    <div className="editor-pane">
      <FileBar {...props} tokens={check.value?.tokens} />
      {(outside === 'merged' || outside === 'deleted') && (
        <div className="editor-notes">
          <Notice tone={outside === 'deleted' ? 'warn' : 'muted'}>
            {t(`editor.outside.${outside}`, { file: path })}
          </Notice>
        </div>
      )}
      <div className="editor-text" data-previews={previews}>
        <CodeEditor
          ref={code}
          path={path}
          text={text}
          remarks={check.value?.remarks}
          states={states}
          onChange={(typed) => change(at, file, { text: typed })}
        />
        {previews && <Preview path={path} text={text} />}
      </div>
      <CheckPanel check={check} name={draft.name} onGoTo={(line) => code.current?.goTo(line)} />
    </div>
  )
}

function Preview({ path, text }: { path: string; text: string }) {
  const shown = useDeferredValue(text)
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className="scroll padded" aria-label={t('editor.modes.preview')} tabIndex={0}>
      {isMarkdown(path) ? (
        <Markdown text={shown.replace(/^---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s, '')} />
      ) : (
        <pre className="verbatim">{shown}</pre>
      )}
    </section>
  )
}
