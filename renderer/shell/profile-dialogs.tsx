import { Trash2, Upload, Check } from 'lucide-react'
import { useState } from 'react'
import { call, isEnter, say, switchProfile, t } from '#renderer/lib'
import { ConfirmDialog, Dialog, Notice, Switch, TextField, toast } from '#renderer/ui'
import type { Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { closeOverlay, showOverlay } from './actions.ts'
import { enterNewProfile, followRename, forgetProfile } from './profile-drafts.ts'

const MAX_NOTES = 100

interface NameDialogProps {
  title: string
  hint: string
  verb: string
  initial?: string
  submit(this: void, name: string): Promise<void>
}

function NameDialog({ title, hint, verb, initial = '', submit }: NameDialogProps) {
  const [name, setName] = useState(initial)

  return (
    <ConfirmDialog
      title={title}
      verb={verb}
      icon={Check}
      disabled={!name.trim()}
      staysWhileBusy
      onConfirm={() => submit(name)}
      onClose={closeOverlay}
    >
      {(confirm) => (
        <TextField
          label={t('profiles.name')}
          hint={hint}
          spellCheck={false}
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={setName}
          onKeyDown={(event) => isEnter(event) && confirm()}
        />
      )}
    </ConfirmDialog>
  )
}

export function CopyDialog({ profile, clone }: { profile: string; clone: boolean }) {
  return (
    <NameDialog
      title={t(clone ? 'profiles.cloneTitle' : 'profiles.newTitle', { profile })}
      hint={t(clone ? 'profiles.cloneHint' : 'profiles.hint', { profile })}
      verb={t(clone ? 'profiles.clone' : 'profiles.create')}
      submit={async (name) => {
        enterNewProfile(await call(clone ? 'profile.clone' : 'profile.create', { profile, name }))
        closeOverlay()
      }}
    />
  )
}

export function RenameDialog({ profile }: { profile: string }) {
  return (
    <NameDialog
      title={t('profiles.renameTitle', { profile })}
      hint={t('profiles.renameHint')}
      verb={t('profiles.rename')}
      initial={profile}
      submit={async (name) => {
        if (name !== profile) followRename(profile, await call('profile.rename', { profile, name }))
        closeOverlay()
      }}
    />
  )
}

/** Shows a toast, or a dialog if some files were left out. */
function conclude(title: string, text: string, notes: Problem[]): void {
  if (notes.length > 0) showOverlay({ kind: 'notes', title, text, notes })
  else {
    closeOverlay()
    toast(text)
  }
}

export function ImportDialog({ file, name: inArchive }: { file: string; name: string }) {
  return (
    <NameDialog
      title={t('profiles.importTitle', { file })}
      hint={t('profiles.importHint')}
      verb={t('profiles.import')}
      initial={inArchive === DEFAULT_PROFILE ? '' : inArchive}
      submit={async (name) => {
        const { id, notes } = await call('profile.import', { name })
        enterNewProfile(id)
        conclude(t('profiles.importedTitle'), t('profiles.imported', { profile: id }), notes)
      }}
    />
  )
}

export function ExportDialog({ profile }: { profile: string }) {
  const [withSessions, setWithSessions] = useState(false)
  async function save() {
    const done = await call('profile.export', { profile, withSessions })
    if (done) conclude(t('profiles.exportedTitle'), t('profiles.exported', { path: done.path }), done.notes)
  }
  return (
    <ConfirmDialog
      title={t('profiles.exportTitle', { profile })}
      verb={t('profiles.export')}
      icon={Upload}
      staysWhileBusy
      onConfirm={save}
      onClose={closeOverlay}
    >
      <p>{t('profiles.exportText')}</p>
      <Switch
        label={t('profiles.withSessions')}
        hint={t('profiles.withSessionsHint')}
        checked={withSessions}
        onChange={setWithSessions}
      />
    </ConfirmDialog>
  )
}

export function DeleteDialog({ profile }: { profile: string }) {
  async function remove() {
    await call('profile.delete', { profile })
    switchProfile(DEFAULT_PROFILE)
    forgetProfile(profile)
    closeOverlay()
    toast(t('profiles.deleted', { profile }))
  }
  return (
    <ConfirmDialog
      title={t('profiles.deleteTitle', { profile })}
      verb={t('profiles.delete')}
      tone="danger"
      icon={Trash2}
      staysWhileBusy
      onConfirm={remove}
      onClose={closeOverlay}
    >
      <p>{t('profiles.deleteText')}</p>
    </ConfirmDialog>
  )
}

export function NotesDialog({ title, text, notes }: { title: string; text: string; notes: Problem[] }) {
  return (
    <Dialog title={title} onClose={closeOverlay}>
      <p className="verbatim">{text}</p>
      <Notice>
        {notes.slice(0, MAX_NOTES).map((note) => (
          <p key={note.message}>{say(note)}</p>
        ))}
        {notes.length > MAX_NOTES && <p>{t('profiles.moreNotes', { count: notes.length - MAX_NOTES })}</p>}
      </Notice>
    </Dialog>
  )
}
