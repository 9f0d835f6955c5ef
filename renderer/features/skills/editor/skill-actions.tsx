// What can be done to the skill as a whole.
import { Ellipsis, FolderOpen, Trash2, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { offerUndo } from '#renderer/features/approvals'
import { call, t, useAction, useRemote } from '#renderer/lib'
import {
  Button,
  Dialog,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  Notice,
  ProblemNotice,
  report,
  toast,
} from '#renderer/ui'
import type { SkillFolder } from '#shared/skills'
import { detachDraft, followDisk, moveDraft } from './disk.ts'
import {
  changeDraft,
  closeEditor,
  draftsOf,
  openDraft,
  useSkillDrafts,
  type DraftRef,
  type SkillDraft,
} from './store.ts'

interface SkillProps {
  at: DraftRef
  draft: SkillDraft
}

function discard({ at, draft }: SkillProps): void {
  changeDraft(at, () => ({ files: [] }))
  if (!draft.key) closeEditor(at)
  async function run() {
    openDraft(at.profile, draft)
    followDisk(at)
  }
  toast(t('editor.discarded'), { label: t('common.undo'), run })
}

export function SkillMenu({ at, draft, folder, busy }: SkillProps & { folder?: SkillFolder; busy: boolean }) {
  const [isDeleting, setDeleting] = useState(false)
  const { key, name, files } = draft
  const skill = key && folder ? { profile: at.profile, key } : undefined
  const deletion = useAction()
  const close = () => {
    setDeleting(false)
    deletion.clear()
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('editor.more')} />}>
        <MenuItem icon={Undo2} disabled={busy || files.length === 0} onClick={() => discard({ at, draft })}>
          {t('editor.discard')}
        </MenuItem>
        {skill && (
          <>
            <MenuItem icon={FolderOpen} onClick={() => report(call('skills.reveal', skill))}>
              {t('common.reveal')}
            </MenuItem>
            <MenuSeparator />
            <MenuItem icon={Trash2} danger disabled={busy} onClick={() => setDeleting(true)}>
              {t('editor.deleteSkill')}
            </MenuItem>
          </>
        )}
      </Menu>
      {isDeleting && skill && (
        <Dialog
          title={t('editor.deleteTitle', { name })}
          onClose={close}
          action={
            <Button
              tone="danger"
              icon={Trash2}
              busy={deletion.busy}
              onClick={() =>
                deletion.run(async () => {
                  offerUndo(at.profile, await call('editor.delete', skill), t('editor.deleted', { name }))
                  closeEditor(at)
                })
              }
            >
              {t('common.delete')}
            </Button>
          }
        >
          <p>{t('editor.deleteText')}</p>
          <p className="mono muted verbatim">{folder?.path}</p>
          {folder?.pinned && <p>{t('editor.deletePinned')}</p>}
          {files.length > 0 && <p>{t('editor.deleteKeepsDraft')}</p>}
          <ProblemNotice problem={deletion.problem} />
        </Dialog>
      )}
    </>
  )
}

/** The skill may only have moved, as when its profile is renamed or it comes back from the archive. */
export function GoneNotice({ at, draft }: SkillProps) {
  const { value: list } = useRemote('skills.list', { profile: at.profile })
  const drafted = draftsOf(useSkillDrafts(), at.profile).map(({ key }) => key)
  const namesake = list?.skills.find(({ name, key }) => name === draft.name && !drafted.includes(key))
  return (
    <Notice
      tone="warn"
      actions={
        namesake ? (
          <Button onClick={() => report(moveDraft(at, namesake.key))}>{t('editor.continueThere')}</Button>
        ) : (
          draft.main && <Button onClick={() => report(detachDraft(at))}>{t('editor.keepAsNew')}</Button>
        )
      }
    >
      <p>{t('editor.gone')}</p>
      <p className="muted">{namesake ? t('editor.goneTo', { path: namesake.path }) : t('editor.goneText')}</p>
    </Notice>
  )
}
