import { Download, RefreshCw } from 'lucide-react'
import { useState } from 'react'
import { t, useRemote } from '#renderer/lib'
import { Button } from '#renderer/ui'
import type { SkillSummary } from '#shared/skills'
import { InstallDialog, UpdateDialog } from './dialogs.tsx'

export function InstallButton({ profile }: { profile: string }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        {t('install.open')}
      </Button>
      {open && <InstallDialog profile={profile} onClose={() => setOpen(false)} />}
    </>
  )
}

export function UpdateButton({ profile, skill }: { profile: string; skill: SkillSummary }) {
  const [open, setOpen] = useState(false)
  const { value: source, problem } = useRemote('install.sourceOf', { profile, key: skill.key }, ['skills'])
  // The button stays when the install record is damaged, so that the dialog can explain the problem.
  if (!source && problem?.code !== 'installOriginDamaged') return null
  return (
    <>
      <Button
        icon={RefreshCw}
        title={source ? t('install.updateHint', { source }) : undefined}
        onClick={() => setOpen(true)}
      >
        {t('install.openUpdate')}
      </Button>
      {open && <UpdateDialog profile={profile} skill={skill} onClose={() => setOpen(false)} />}
    </>
  )
}
