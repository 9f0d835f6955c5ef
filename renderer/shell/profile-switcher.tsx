import { Check, ChevronsUpDown, UserRound } from 'lucide-react'
import { useApprovals } from '#renderer/features/approvals'
import { switchProfile, t } from '#renderer/lib'
import { Menu, MenuItem, MenuSeparator } from '#renderer/ui'
import { isAvailable, labelKey, type ActionId } from '#shared/app'
import type { ProfileSummary } from '#shared/profiles'
import { ICONS, runAction } from './actions.ts'

const MAKING: ActionId[] = ['newProfile', 'cloneProfile', 'importProfile']
const MANAGING: ActionId[] = ['renameProfile', 'exportProfile', 'deleteProfile']

export function ProfileSwitcher({ profile, profiles }: { profile: string; profiles: ProfileSummary[] }) {
  const items = useApprovals(({ inbox }) => inbox?.items)

  const trigger = (
    <button type="button" className="profile-switcher row" aria-label={t('profiles.current', { profile })}>
      <span className="avatar" data-initial={profile.charAt(0)} aria-hidden />
      <span className="grow clip">{profile}</span>
      <ChevronsUpDown className="muted" />
    </button>
  )
  const itemFor = (action: ActionId) => (
    <MenuItem
      key={action}
      icon={ICONS[action]}
      danger={action === 'deleteProfile'}
      disabled={!isAvailable(action, profile)}
      onClick={() => runAction(action)}
    >
      {t(labelKey(action))}
    </MenuItem>
  )
  return (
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
      {MAKING.map(itemFor)}
      <MenuSeparator />
      {MANAGING.map(itemFor)}
    </Menu>
  )
}
