import { useEffect, useMemo, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso'
import { assertNever } from '#shared/values.ts'
import { useApp } from '../app/store.ts'
import { itemsOf, type Item } from './items.ts'
import { Receipts } from './receipts.tsx'
import { RememberSelection } from './remember-selection.tsx'
import { Reply, Tail } from './reply.tsx'
import { useThread } from './store.ts'

interface Place {
  profile: string
  sessionId: string
}

const NEAR_END_PX = 40
const FAR_PAST_THE_END = 1e9
const Footer = () => <div className="turn-tail" />
const COMPONENTS = { Footer }

export function Transcript({ profile, sessionId }: Place) {
  const { t } = useTranslation()
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const items = useMemo(() => itemsOf(messages, running), [messages, running])
  const soughtCall = useApp((app) => app.sought)
  const sought = items.findIndex(
    (item) =>
      item.key === String(soughtCall) ||
      (item.kind === 'reply' && item.reply.calls.some(({ id }) => id === soughtCall)),
  )

  const list = useRef<VirtuosoHandle>(null)
  const [area, setArea] = useState<HTMLElement | null>(null)
  // The end is followed as it grows, until the user scrolls up, and again once they send.
  const scroll = useRef({ following: sought < 0, top: 0 })
  const justSent = running && messages.at(-1)?.role === 'user'
  useEffect(() => {
    if (!justSent) return
    scroll.current.following = true
    list.current?.scrollTo({ top: FAR_PAST_THE_END })
  }, [justSent])

  return (
    <section ref={setArea} className="view" aria-label={t('chat.transcript')}>
      <Virtuoso
        ref={list}
        className="grow"
        data={items}
        components={COMPONENTS}
        increaseViewportBy={800}
        computeItemKey={(_, { key }) => key}
        initialTopMostItemIndex={
          sought < 0 ? { index: 'LAST', align: 'end' } : { index: sought, align: 'center' }
        }
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX
          scroll.current = {
            top: scrollTop,
            following: atEnd || (scroll.current.following && scrollTop >= scroll.current.top),
          }
        }}
        totalListHeightChanged={() => {
          if (scroll.current.following)
            requestAnimationFrame(() => list.current?.scrollTo({ top: FAR_PAST_THE_END }))
        }}
        itemContent={(index, item) => (
          <div className="chat-column turn-item stack" data-sought={index === sought}>
            <ItemView item={item} profile={profile} sessionId={sessionId} />
          </div>
        )}
      />
      <RememberSelection profile={profile} area={area} />
    </section>
  )
}

function ItemView({ item, ...place }: Place & { item: Item }) {
  switch (item.kind) {
    case 'user':
      return <p className="said verbatim">{item.text}</p>
    case 'reply':
      return <Reply reply={item.reply} results={item.results} {...place} />
    case 'receipts':
      return <Receipts callIds={item.callIds} {...place} />
    case 'tail':
      return <Tail {...place} />
    default:
      return assertNever(item)
  }
}
