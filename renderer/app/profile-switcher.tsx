import { Check, ChevronsUpDown, Plus, UserRound } from 'lucide-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ProfileSummary } from '#shared/profiles.ts'
import { useApprovals } from '../approvals/store.ts'
import { call } from '../lib/ipc.ts'
import { isEnter } from '../lib/keys.ts'
import { useAction } from '../lib/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Field } from '../ui/fields.tsx'
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx'
import { ProblemNotice } from '../ui/notice.tsx'
import { switchProfile } from './store.ts'

export function ProfileSwitcher({ profile, profiles }: { profile: string; profiles: ProfileSummary[] }) {
  const { t } = useTranslation()
  const [creating, setCreating] = useState(false)
  const items = useApprovals(({ inbox }) => inbox?.items)

  const trigger = (
    <button type="button" className="profile-switcher row" aria-label={t('profiles.current', { profile })}>
      <span className="avatar" data-initial={profile.charAt(0)} aria-hidden />
      <span className="grow clip">{profile}</span>
      <ChevronsUpDown className="muted" />
    </button>
  )
  return (
    <>
      <Menu trigger={trigger} align="start">
        {profiles.map(({ id }) => {
          const count = items?.filter((item) => item.profile === id).length ?? 0
          return (
            <MenuItem
              key={id}
              icon={id === profile ? Check : UserRound}
              aside={count > 0 && t('profiles.waiting', { count })}
              onClick={() => switchProfile(id)}
            >
              {id}
            </MenuItem>
          )
        })}
        <MenuSeparator />
        <MenuItem icon={Plus} onClick={() => setCreating(true)}>
          {t('profiles.new')}
        </MenuItem>
      </Menu>
      {creating && <NewProfileDialog like={profile} onClose={() => setCreating(false)} />}
    </>
  )
}

function NewProfileDialog({ like, onClose }: { like: string; onClose(this: void): void }) {
  const { t } = useTranslation()
  const [name, setName] = useState('')
  const { run, problem } = useAction()
  const create = () =>
    run(async () => {
      switchProfile(await call('profile.create', { profile: like, name }))
      onClose()
    })

  return (
    <Dialog
      title={t('profiles.newTitle')}
      onClose={onClose}
      action={
        <Button tone="primary" disabled={!name.trim()} onClick={create}>
          {t('profiles.create')}
        </Button>
      }
    >
      <Field label={t('profiles.name')} hint={t('profiles.hint', { profile: like })}>
        {(id) => (
          <input
            id={id}
            className="input"
            value={name}
            onChange={(event) => setName(event.target.value)}
            onKeyDown={(event) => isEnter(event) && create()}
          />
        )}
      </Field>
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
