import './editor.css'
import type { EditorState } from '@codemirror/state'
import { ArrowLeft, FileX, Pin } from 'lucide-react'
import { useEffect, useState } from 'react'
import { HistoryOf, offerUndo } from '#renderer/features/approvals'
import { RulesForm } from '#renderer/features/rules'
import { call, hasMod, MOD, on, t, useRemote, useWindowEvent } from '#renderer/lib'
import { Button, Choice, Empty, IconButton, ProblemNotice, report, Unloaded, useSave } from '#renderer/ui'
import { RULES_FILE } from '#shared/rules'
import { useSkills } from '../store.ts'
import { followDisk, forgetFolder, saveDraft, useFolders } from './disk.ts'
import { shownFiles, textOf, withChange, type DraftFile } from './draft.ts'
import { FileList } from './file-list.tsx'
import { FilePane } from './file-pane.tsx'
import { GoneNotice, SkillMenu } from './skill-actions.tsx'
import { changeDraft, closeEditor, draftAt, keyOf, type DraftRef, type SkillDraft } from './store.ts'

const MODES = ['edit', 'preview', 'rules', 'history'] as const
type Mode = (typeof MODES)[number]

let openDraftRef: DraftRef | undefined
on('home.changed', ({ areas }) => {
  if (openDraftRef && (areas.includes('skills') || areas.includes('config'))) followDisk(openDraftRef)
})

function useFolder(at: DraftRef, key: string | undefined) {
  const folder = useFolders((folders) => folders[keyOf(at)]) ?? {}
  const watched = folder.value ? key : undefined
  useEffect(() => {
    openDraftRef = at
    followDisk(at)
    return () => {
      openDraftRef = undefined
      forgetFolder(at)
    }
  }, [at])
  useEffect(() => {
    report(call('editor.watch', { profile: at.profile, key: watched }))
    return () => report(call('editor.watch', { profile: at.profile }))
  }, [at, watched])
  return folder
}

/** Uses the physical key on layouts without Latin letters, such as Korean. */
function isSaveKey(event: KeyboardEvent): boolean {
  const isS = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === 's' : event.code === 'KeyS'
  return isS && hasMod(event) && !event.altKey && !event.shiftKey
}

export function SkillEditor({ at, draft }: { at: DraftRef; draft: SkillDraft }) {
  const { profile } = at
  const { key, name } = draft
  const { value: folder, problem } = useFolder(at, key)
  const [chosenMode, setMode] = useState<Mode>('edit')
  const [states] = useState(() => new Map<string, EditorState>())
  const modes = MODES.filter((mode) => folder || mode !== 'history')
  const mode = modes.includes(chosenMode) ? chosenMode : 'edit'
  const history = useRemote('editor.history', key && mode === 'history' ? { profile, key } : undefined, [
    'skills',
  ])

  const isGone = folder === null
  const isLoading = key !== undefined && folder === undefined
  const files = shownFiles(draft.files, folder?.files ?? (draft.main ? [draft.main] : []))
  const file = files.find(({ path }) => path === draft.current) ?? files[0]
  const rulesFile: DraftFile = files.find(({ path }) => path === RULES_FILE) ?? { path: RULES_FILE }
  const canSave = draft.files.length > 0 && !isGone && !isLoading && !folder?.withheld

  const saving = useSave(
    (saved) => offerUndo(profile, saved, t('editor.saved', { name: draftAt(at)?.name ?? name })),
    t('editor.warningText'),
  )
  const save = () => canSave && saving.save((acknowledged) => saveDraft(at, acknowledged))
  useWindowEvent('keydown', (event) => {
    if (!isSaveKey(event) || document.querySelector('[role=dialog]')) return
    event.preventDefault()
    save()
  })

  // Clears the warning or error when the text changes.
  const content = JSON.stringify([
    draft.category,
    draft.files.map((one) => [one.path, one.text, one.removed, one.origin?.version]),
  ])
  const [checkedContent, setCheckedContent] = useState(content)
  if (checkedContent !== content) {
    setCheckedContent(content)
    saving.reset()
  }

  function close() {
    if (folder) useSkills.setState({ chosen: folder.path })
    closeEditor(at)
  }

  return (
    <div className="view editor">
      <header className="view-header">
        <IconButton icon={ArrowLeft} label={t('editor.back')} onClick={close} />
        <h1 className="clip" title={folder?.path}>
          {name}
        </h1>
        {draft.files.length > 0 && (
          <span className="badge">{t(key ? 'editor.unsaved' : 'editor.notCreated')}</span>
        )}
        <span className="grow" />
        <Choice<Mode>
          label={t('editor.modes.label')}
          value={mode}
          options={modes}
          name={(one) => t(`editor.modes.${one}`)}
          onChange={setMode}
        />
        <SkillMenu at={at} draft={draft} folder={folder ?? undefined} busy={saving.busy} />
        <Button tone="primary" shortcut={`${MOD}S`} busy={saving.busy} disabled={!canSave} onClick={save}>
          {t(key ? 'common.save' : 'editor.create')}
        </Button>
      </header>
      <div className="editor-notes stack">
        {isGone ? <GoneNotice at={at} draft={draft} /> : saving.feedback()}
        <ProblemNotice problem={folder?.withheld} tone="warn" />
        {!isLoading && <ProblemNotice problem={problem} />}
      </div>
      {isLoading && <Unloaded problem={problem} />}
      {!isLoading && !file && <Empty icon={FileX} title={t('editor.nothingLeft')} />}
      {mode === 'history' && <HistoryOf profile={profile} changes={history} />}
      {mode === 'rules' && !isLoading && (
        <RulesForm
          profile={profile}
          skillKey={key}
          text={(!rulesFile.removed && textOf(rulesFile)) || ''}
          onChange={(text) =>
            changeDraft(at, (now) => ({ files: withChange(now.files, rulesFile, { text, removed: false }) }))
          }
        />
      )}
      {(mode === 'edit' || mode === 'preview') && !isLoading && file && (
        <div className="editor-body">
          <FileList at={at} files={files} current={file} partial={folder?.partial} busy={saving.busy} />
          <FilePane
            key={file.path}
            at={at}
            draft={draft}
            files={files}
            file={file}
            disk={folder?.files.find(({ path }) => path === file.origin?.path)}
            states={states}
            previews={mode === 'preview'}
            busy={saving.busy}
          />
        </div>
      )}
      {folder?.pinned && (
        <p className="editor-pinned row muted small">
          <Pin />
          {t('editor.pinned')}
        </p>
      )}
    </div>
  )
}
