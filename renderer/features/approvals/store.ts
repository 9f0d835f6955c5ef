import { create } from 'zustand'
import { call, on, showView } from '#renderer/lib'
import { pendingKey, type Inbox, type PendingItem, type PendingRef, type Rejection } from '#shared/changes'
import { compareText } from '#shared/lib'

export const TABS = ['waiting', 'rejected'] as const

interface ApprovalsStore {
  /** Its items are in the order on show: by profile, then by target, then oldest first. */
  inbox?: Inbox
  tab: (typeof TABS)[number]
  /** The key of the item on show. */
  cursor?: string
  /** Incremented when another view opens an item, to make the list scroll to it. */
  jumps: number
  selected: ReadonlySet<string>
  lastRejected: Rejection[]
}

export const useApprovals = create<ApprovalsStore>(() => ({
  tab: 'waiting',
  jumps: 0,
  selected: new Set(),
  lastRejected: [],
}))

export const refOf = ({ profile, subsystem, id }: PendingRef): PendingRef => ({ profile, subsystem, id })

function byGroup(a: PendingItem, b: PendingItem): number {
  return (
    compareText(a.profile, b.profile) ||
    compareText(a.subsystem, b.subsystem) ||
    compareText(a.target, b.target) ||
    a.createdAt - b.createdAt
  )
}

function setInbox({ items, problems }: Inbox): void {
  useApprovals.setState(({ inbox, cursor, selected }) => {
    const keys = new Set(items.map(pendingKey))
    // When the item on show leaves, the one after it takes its place, or else the one before.
    const old = inbox?.items.map(pendingKey) ?? []
    const at = cursor ? old.indexOf(cursor) : -1
    const neighbour = [...old.slice(at), ...old.slice(0, at).toReversed()].find((key) => keys.has(key))
    const sorted = items.toSorted(byGroup)
    return {
      inbox: { items: sorted, problems },
      cursor: (at >= 0 ? neighbour : cursor) ?? (sorted[0] && pendingKey(sorted[0])),
      selected: selected.intersection(keys),
    }
  })
}

export const loadInbox = () => call('inbox.list', {}).then(setInbox)
on('inbox.changed', setInbox)

/** Opens the inbox at an item, or at the first of a profile. */
export function showPending(item?: PendingRef, profile?: string): void {
  useApprovals.setState(({ inbox, cursor, jumps }) => {
    const wanted = item ?? inbox?.items.find((candidate) => candidate.profile === profile)
    return {
      tab: 'waiting',
      selected: new Set(),
      jumps: jumps + 1,
      cursor: wanted ? pendingKey(wanted) : cursor,
    }
  })
  showView('approvals')
}

/** Selects these, or unselects them if they all are. */
export function toggleSelected(items: PendingRef[]): void {
  const keys = new Set(items.map(pendingKey))
  useApprovals.setState(({ selected }) => ({
    selected: keys.isSubsetOf(selected) ? selected.difference(keys) : selected.union(keys),
  }))
}
