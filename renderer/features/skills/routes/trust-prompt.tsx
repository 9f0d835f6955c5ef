import './routes.css'
import { ShieldQuestionMark } from 'lucide-react'
import { useState } from 'react'
import { returnToComposer } from '#renderer/features/sessions'
import { reload, t, useRemote } from '#renderer/lib'
import { Button, IconButton } from '#renderer/ui'
import { setDeclined, useIsDeclined } from './store.ts'
import { TrustDialog } from './trust-dialog.tsx'

interface ChatProps {
  profile: string
  /** Undefined for the new chat. */
  sessionId?: string
}

/** The chat's repository, while it brings skills and is not trusted. */
function useQuestion({ profile, sessionId }: ChatProps) {
  const found = useRemote('skills.project', { profile, sessionId }).value
  const project = found?.trusted ? undefined : found
  const [openFor, setOpenFor] = useState<string>()
  // Resets the dialog, which would otherwise reopen if the repository became untrusted again.
  if (openFor && openFor !== project?.path) setOpenFor(undefined)
  return {
    project,
    isDeclined: useIsDeclined(profile, project?.path),
    open: () => {
      setOpenFor(project?.path)
      // A repository is not watched, and the decision is about what it holds now.
      void reload('skills.project', { profile, sessionId })
    },
    dialog: project && openFor && (
      <TrustDialog {...{ profile, sessionId, project }} onClose={() => setOpenFor(undefined)} />
    ),
  }
}

/** Asks about a repository's skills, until the user answers. */
export function TrustPrompt(chat: ChatProps) {
  const { project, isDeclined, open, dialog } = useQuestion(chat)
  if (!project || isDeclined) return null
  return (
    <section className="trust-prompt row wrap" aria-label={t('trust.label')}>
      <p className="row grow" title={project.path}>
        <ShieldQuestionMark className="muted" />
        {t('trust.banner', { count: project.skills.length })}
      </p>
      <div className="row">
        <Button onClick={open}>{t('trust.look')}</Button>
        <Button
          tone="quiet"
          onClick={() => {
            setDeclined(chat.profile, project.path, true)
            returnToComposer()
          }}
        >
          {t('trust.notNow')}
        </Button>
      </div>
      {dialog}
    </section>
  )
}

/** Reopens the trust dialog after "Not now". */
export function TrustButton(chat: ChatProps) {
  const { project, isDeclined, open, dialog } = useQuestion(chat)
  if (!project || !isDeclined) return null
  return (
    <>
      <IconButton
        icon={ShieldQuestionMark}
        label={t('trust.again', { count: project.skills.length })}
        onClick={open}
      />
      {dialog}
    </>
  )
}
