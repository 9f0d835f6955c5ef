import { useEffect, useEffectEvent, useMemo, useRef, type KeyboardEvent } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { MOD, say, t, takeFocus, useWindowEvent } from '#renderer/lib'
import { Time, useListCursor } from '#renderer/ui'
import { pendingKey, type PendingItem } from '#shared/changes'
import { StateBadge } from './pending-body.tsx'
import { toggleSelected, useApprovals } from './store.ts'
import { useShortcuts } from './use-shortcuts.ts'

const groupOf = ({ profile, subsystem, target }: PendingItem) => `${profile}/${subsystem}/${target}`
const moveTo = (item: PendingItem) => useApprovals.setState({ cursor: pendingKey(item) })

export function InboxList({ items, index }: { items: PendingItem[]; index: number }) {
  const groups = useMemo(() => Map.groupBy(items, groupOf), [items])
  const { list, onKeyDown } = useListCursor(items, index, moveTo)
  const scroller = useRef<HTMLElement>(null)
  const toggleCurrent = () => toggleSelected(items.slice(index, index + 1))

  useShortcuts({
    x: toggleCurrent,
    'mod+a': () => toggleSelected(items),
    Escape: () => useApprovals.setState({ selected: new Set() }),
  })
  // Focus falls to the page when a pane closes under it, and the arrows must go on working.
  useWindowEvent('keydown', (event) => {
    if (event.target === document.body && onKeyDown(event)) scroller.current?.focus()
  })

  // One scroll can miss while rows are being measured, so the list keeps scrolling to the cursor until the user scrolls.
  const following = useRef(true)
  const stopFollowing = () => void (following.current = false)
  const follow = () => following.current && list.current?.scrollIntoView({ index })
  const onMove = useEffectEvent(() => {
    following.current = true
    follow()
  })
  const current = items[index] && pendingKey(items[index])
  useEffect(() => {
    if (current) onMove()
  }, [current])
  const arrive = useEffectEvent(() => {
    list.current?.scrollIntoView({ index })
    takeFocus(scroller.current)
  })
  useEffect(() => {
    arrive()
    return useApprovals.subscribe(
      (now, before) => now.jumps !== before.jumps && requestAnimationFrame(() => arrive()),
    )
  }, [])

  return (
    <section aria-label={t('approvals.tabs.waiting')}>
      <Virtuoso
        ref={list}
        scrollerRef={(element) => void (scroller.current = element instanceof HTMLElement ? element : null)}
        className="inbox-list grow"
        onKeyDown={(event: KeyboardEvent) => {
          if (onKeyDown(event) || event.key !== ' ' || event.target !== event.currentTarget) return
          event.preventDefault()
          toggleCurrent()
        }}
        onWheel={stopFollowing}
        onPointerDown={stopFollowing}
        totalListHeightChanged={() => requestAnimationFrame(follow)}
        data={items}
        initialTopMostItemIndex={{ index, align: 'center' }}
        computeItemKey={(_, item) => pendingKey(item)}
        itemContent={(at, item) => {
          const group = groups.get(groupOf(item)) ?? []
          return (
            <>
              {group[0] === item && <GroupHeader first={item} group={group} />}
              <Row item={item} isCurrent={at === index} onChoose={() => scroller.current?.focus()} />
            </>
          )
        }}
      />
      <p className="inbox-keys row wrap muted small">
        {t('approvals.keys', { mod: MOD })
          .split(' · ')
          .map((hint) => (
            <span key={hint}>{hint}</span>
          ))}
      </p>
    </section>
  )
}

function GroupHeader({ first, group }: { first: PendingItem; group: PendingItem[] }) {
  const checked = useApprovals(({ selected }) => group.every((item) => selected.has(pendingKey(item))))
  const target = first.target || t('approvals.unreadable')
  return (
    <div className="inbox-group row">
      <input
        type="checkbox"
        tabIndex={-1}
        aria-label={t('approvals.selectGroup', { target, profile: first.profile })}
        checked={checked}
        onChange={() => toggleSelected(group)}
      />
      <h2 className="clip">{target}</h2>
      <span className="badge">{first.profile}</span>
      <span className="grow" />
      <span className="muted figures">{t('common.number', { value: group.length })}</span>
    </div>
  )
}

interface RowProps {
  item: PendingItem
  isCurrent: boolean
  onChoose(this: void): void
}

function Row({ item, isCurrent, onChoose }: RowProps) {
  const checked = useApprovals(({ selected }) => selected.has(pendingKey(item)))
  const summary = say(item.summary)
  return (
    <div className="list-row" data-current={isCurrent}>
      <input
        type="checkbox"
        tabIndex={-1}
        aria-label={t('approvals.select', { summary })}
        checked={checked}
        onChange={() => toggleSelected([item])}
      />
      <button
        type="button"
        className="grow lines"
        tabIndex={-1}
        aria-current={isCurrent}
        onClick={() => {
          useApprovals.setState({ cursor: pendingKey(item), selected: new Set() })
          onChoose()
        }}
      >
        <span className="clamp">{summary}</span>
        <span className="muted small clip">
          {t(`actors.${item.actor}`)} {item.createdAt > 0 && '·'} <Time at={item.createdAt} />
        </span>
      </button>
      <StateBadge state={item.state} check={item.check} />
    </div>
  )
}
