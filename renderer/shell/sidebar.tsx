import { useApprovals } from '#renderer/features/approvals'
import { SessionList } from '#renderer/features/search'
import { MOD, showView, t, useApp } from '#renderer/lib'
import { VIEWS } from '#shared/app'
import type { ProfileSummary } from '#shared/profiles'
import { ICONS } from './actions.ts'
import { ProfileSwitcher } from './profile-switcher.tsx'

export function Sidebar({ profile, profiles }: { profile: string; profiles: ProfileSummary[] }) {
  const current = useApp(({ view }) => view)
  const waiting = useApprovals(({ inbox }) => inbox?.items.length ?? 0)

  return (
    <aside className="sidebar" aria-label={t('nav.sidebar')}>
      <ProfileSwitcher profile={profile} profiles={profiles} />
      <nav aria-label={t('nav.views')}>
        {VIEWS.map((view, index) => {
          const Icon = ICONS[view]
          return (
            <button
              key={view}
              type="button"
              className="nav-item row"
              title={`${MOD}${index + 1}`}
              aria-current={view === current ? 'page' : undefined}
              onClick={() => showView(view)}
            >
              <Icon />
              <span className="grow clip">{t(`nav.${view}`)}</span>
              {view === 'approvals' && waiting > 0 && (
                <span className="badge accent figures">{t('common.number', { value: waiting })}</span>
              )}
            </button>
          )
        })}
      </nav>
      <SessionList key={profile} profile={profile} />
    </aside>
  )
}
