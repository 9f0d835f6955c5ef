import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { loadEarlier, loadWhole, readingOf, useThread, type Place } from '#renderer/features/sessions'
import { t, useApp, useRemote } from '#renderer/lib'
import { report, PathCode } from '#renderer/ui'
import { Find, useIsFinding } from './find-bar.tsx'
import { indexOfTarget, itemsOf, lastUserMessage } from './items.ts'
import { ChatPlace, PathLink } from './path-link.tsx'
import { RememberSelection } from './remember-selection.tsx'
import { Row } from './rows.tsx'
import { withStepsFolded } from './steps.ts'
import { useScrolling } from './use-scrolling.ts'
import { indexOfStep } from './versions.tsx'

const FIRST_INDEX = 10_000_000
const Footer = () => <div className="turn-tail" />
const COMPONENTS = { Footer }

export function Transcript({ profile, sessionId }: Place) {
  const messages = useThread(profile, sessionId, (thread) => thread.messages)
  const running = useThread(profile, sessionId, (thread) => thread.running)
  const reviews = useRemote('session.reviews', { profile, sessionId }).value
  const versions = useThread(profile, sessionId, (thread) => thread.versions)
  const ruled = useRemote('rules.receipts', { profile, sessionId }, ['sessions']).value
  const items = useMemo(
    () =>
      withStepsFolded(
        itemsOf(
          messages,
          running,
          reviews,
          versions,
          ruled?.map(({ turn }) => turn),
        ),
      ),
    [messages, running, reviews, versions, ruled],
  )
  const place = useMemo(() => ({ profile, sessionId }), [profile, sessionId])
  const wanted = useApp((app) => app.sought)
  const sought = indexOfTarget(items, wanted)

  const isWhole = useThread(profile, sessionId, ({ earlier }) => earlier.count === 0)
  const needsWhole = useIsFinding() || (wanted !== undefined && sought < 0)
  useEffect(() => {
    if (needsWhole) void loadWhole(profile, sessionId)
  }, [profile, sessionId, needsWhole])
  // Keeps row indexes stable when earlier messages are prepended, so that the scroll position holds.
  const [firstKey] = useState(items[0]?.key)
  const prepended = items.findIndex(({ key }) => key === firstKey)
  const firstIndex = FIRST_INDEX - Math.max(0, prepended)

  const [opensAt] = useState(() => {
    const { top } = readingOf(place)
    const index = items.findIndex(({ key }) => key === top?.key)
    if (sought >= 0) return { index: sought }
    return top && index >= 0 ? { index, offset: top.offset } : undefined
  })
  const [area, setArea] = useState<HTMLElement | null>(null)
  const { listProps, follow, reveal, keepUp, topRow } = useScrolling(!opensAt)
  useLayoutEffect(() => () => void Object.assign(readingOf(place), { top: topRow() }), [place, topRow])
  // A question takes room from the list, whose end has the model's reason for it.
  useEffect(() => {
    const observer = new ResizeObserver(keepUp)
    if (area) observer.observe(area)
    return () => observer.disconnect()
  }, [area, keepUp])

  // Tracks the last user message by id, since a fast reply may arrive before that message first renders.
  const said = lastUserMessage(messages)?.id
  const [saidAtOpening] = useState(said)
  const isAsking = running && messages.at(-1)?.role === 'user'
  useEffect(() => {
    if (isAsking) follow()
  }, [isAsking, follow])
  const showLatest = useEffectEvent((latest?: number) => {
    const stepped = indexOfStep(items)
    // Given a part to find, the row is centred, which shows the text on both sides of the control.
    if (stepped >= 0) reveal(stepped, () => undefined)
    else if (latest !== saidAtOpening) follow()
  })
  useEffect(() => showLatest(said), [said])

  // Each `showSession` creates a new `sessions` object, so the same target can be scrolled to twice.
  const visit = useApp((app) => app.sessions)
  const isFound = sought >= 0
  const revealSought = useEffectEvent(() => reveal(sought))
  useEffect(() => {
    if (!isFound) return undefined
    revealSought()
    // Clears the target, so that it does not apply on a later visit or in another profile.
    return () => {
      if (useApp.getState().sessions === visit) useApp.setState({ sought: undefined })
    }
  }, [visit, isFound])

  return (
    <section ref={setArea} className="view" aria-label={t('chat.transcript')}>
      {area && <Find items={isWhole ? items : undefined} area={area} reveal={reveal} />}
      <ChatPlace value={place}>
        <PathCode value={PathLink}>
          <Virtuoso
            {...listProps}
            className="grow"
            data={items}
            firstItemIndex={firstIndex}
            startReached={() => report(loadEarlier(profile, sessionId))}
            components={COMPONENTS}
            increaseViewportBy={800}
            computeItemKey={(_, { key }) => key}
            initialTopMostItemIndex={opensAt ?? { index: 'LAST', align: 'end' }}
            itemContent={(index, item) => (
              <div
                className="chat-column turn-item stack"
                data-key={item.key}
                data-kind={item.kind}
                data-sought={index - firstIndex === sought}
              >
                <Row
                  item={item}
                  isSought={index - firstIndex === sought}
                  profile={profile}
                  sessionId={sessionId}
                />
              </div>
            )}
          />
        </PathCode>
      </ChatPlace>
      <RememberSelection profile={profile} area={area} />
    </section>
  )
}
