import './approvals.css'
import { Inbox as InboxIcon, ListX } from 'lucide-react'
import { showSettings, t, useRemote } from '#renderer/lib'
import { Button, Choice, Empty, report, toggleLayout, Unloaded, Warnings } from '#renderer/ui'
import { isObsolete, pendingKey, type PendingItem } from '#shared/changes'
import { rejectItems, takeBackLast } from './actions.ts'
import { BulkPane } from './bulk-pane.tsx'
import { InboxList } from './inbox-list.tsx'
import { ItemPane } from './item-pane.tsx'
import { RejectedList } from './rejected-list.tsx'
import { TABS, useApprovals } from './store.ts'
import { useShortcuts } from './use-shortcuts.ts'

/** The inbox of all profiles. `profile` is used only for the hint in the empty state. */
export function ApprovalsView({ profile }: { profile: string }) {
  const inbox = useApprovals((approvals) => approvals.inbox)
  const tab = useApprovals((approvals) => approvals.tab)
  const stale = tab === 'waiting' ? (inbox?.items.filter(isObsolete) ?? []) : []
  const rejectStale = () => report(rejectItems(stale))
  useShortcuts({
    R: stale.length > 0 && rejectStale,
    u: () => report(takeBackLast()),
    s: toggleLayout,
  })

  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.approvals')}</h1>
        <Choice
          label={t('approvals.tabs.label')}
          value={tab}
          options={TABS}
          name={(name) => t(`approvals.tabs.${name}`)}
          onChange={(chosen) => useApprovals.setState({ tab: chosen })}
        />
        <span className="grow" />
        {stale.length > 0 && (
          <Button icon={ListX} shortcut="⇧R" onClick={rejectStale}>
            {t('approvals.rejectStale', { count: stale.length })}
          </Button>
        )}
      </header>
      <div className="banners stack">
        <Warnings problems={inbox?.problems ?? []} />
      </div>
      {tab === 'rejected' ? (
        <RejectedList />
      ) : !inbox ? (
        <Unloaded />
      ) : inbox.items.length > 0 ? (
        <Waiting items={inbox.items} />
      ) : (
        <NothingWaiting profile={profile} />
      )}
    </div>
  )
}

function Waiting({ items }: { items: PendingItem[] }) {
  const cursor = useApprovals((approvals) => approvals.cursor)
  const selected = useApprovals((approvals) => approvals.selected)
  const found = items.findIndex((item) => pendingKey(item) === cursor)
  const index = Math.max(0, found)
  const current = items[index]
  return (
    <div className="split">
      <InboxList items={items} index={index} />
      {selected.size > 0 ? (
        <BulkPane items={items.filter((item) => selected.has(pendingKey(item)))} />
      ) : (
        current && <ItemPane key={pendingKey(current)} item={current} />
      )}
    </div>
  )
}

function NothingWaiting({ profile }: { profile: string }) {
  const approval = useRemote('profile.status', { profile }).value?.approval
  const isOff = approval && !approval.memory && !approval.skills
  return (
    <Empty
      icon={InboxIcon}
      title={t('approvals.emptyTitle')}
      text={isOff ? t('approvals.emptyOff', { profile }) : t('approvals.emptyText')}
    >
      {isOff && <Button onClick={() => showSettings('learning')}>{t('approvals.openSettings')}</Button>}
    </Empty>
  )
}
