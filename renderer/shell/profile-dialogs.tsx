import { Trash2, Upload, Check } from 'lucide-react'
import { useState } from 'react'
import { call, isEnter, say, switchProfile, t, useAction } from '#renderer/lib'
import { Button, Dialog, Field, Notice, ProblemNotice, Switch, toast } from '#renderer/ui'
import type { Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { closeOverlay, showOverlay } from './actions.ts'
import { enterNewProfile, followRename, forgetProfile } from './profile-drafts.ts'

const MOST_NOTES = 100

/** Work under way keeps its dialog, where a failure would be shown. */
const closeUnless = (busy: boolean) => () => busy || closeOverlay()

interface NameDialogProps {
  title: string
  hint: string
  verb: string
  initial?: string
  submit(this: void, name: string): Promise<void>
}

function NameDialog({ title, hint, verb, initial = '', submit }: NameDialogProps) {
  const [name, setName] = useState(initial)
  const { run, busy, problem } = useAction()
  const confirm = () => name.trim() && run(() => submit(name))
  return (
    <Dialog
      title={title}
      onClose={closeUnless(busy)}
      action={
        <Button tone="primary" icon={Check} busy={busy} disabled={!name.trim()} onClick={confirm}>
          {verb}
        </Button>
      }
    >
      <Field label={t('profiles.name')} hint={hint}>
        {(id) => (
          <input
            id={id}
            className="input"
            spellCheck={false}
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
            onKeyDown={(event) => isEnter(event) && confirm()}
          />
        )}
      </Field>
      <ProblemNotice problem={problem} />
    </Dialog>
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

/** A toast is enough, unless something was left out. */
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
  const { run, busy, problem } = useAction()
  async function save() {
    const done = await call('profile.export', { profile, withSessions })
    if (done) conclude(t('profiles.exportedTitle'), t('profiles.exported', { path: done.path }), done.notes)
  }
  return (
    <Dialog
      title={t('profiles.exportTitle', { profile })}
      onClose={closeUnless(busy)}
      action={
        <Button tone="primary" icon={Upload} busy={busy} onClick={() => run(save)}>
          {t('profiles.export')}
        </Button>
      }
    >
      <p>{t('profiles.exportText')}</p>
      <Switch
        label={t('profiles.withSessions')}
        hint={t('profiles.withSessionsHint')}
        checked={withSessions}
        onChange={setWithSessions}
      />
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}

export function DeleteDialog({ profile }: { profile: string }) {
  const { run, busy, problem } = useAction()
  async function remove() {
    await call('profile.delete', { profile })
    switchProfile(DEFAULT_PROFILE)
    forgetProfile(profile)
    closeOverlay()
    toast(t('profiles.deleted', { profile }))
  }
  return (
    <Dialog
      title={t('profiles.deleteTitle', { profile })}
      onClose={closeUnless(busy)}
      action={
        <Button tone="danger" icon={Trash2} busy={busy} onClick={() => run(remove)}>
          {t('profiles.delete')}
        </Button>
      }
    >
      <p>{t('profiles.deleteText')}</p>
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}

export function NotesDialog({ title, text, notes }: { title: string; text: string; notes: Problem[] }) {
  return (
    <Dialog title={title} onClose={closeOverlay}>
      <p className="verbatim">{text}</p>
      <Notice>
        {notes.slice(0, MOST_NOTES).map((note) => (
          <p key={note.message}>{say(note)}</p>
        ))}
        {notes.length > MOST_NOTES && <p>{t('profiles.moreNotes', { count: notes.length - MOST_NOTES })}</p>}
      </Notice>
    </Dialog>
  )
}
