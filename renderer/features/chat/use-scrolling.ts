import { useMemo, useRef, type MouseEvent, type UIEvent } from 'react'
import type { VirtuosoHandle } from 'react-virtuoso'

const NEAR_END_PX = 40
const FAR_PAST_THE_END = 1e9
/** The list corrects its place for a few frames, as it measures the rows that it has scrolled to. */
const SETTLING_FRAMES = 30
const MARGIN_PX = 24
const HANDLING_MS = 1000

const isAtEnd = ({ scrollTop, scrollHeight, clientHeight }: Element) =>
  scrollHeight - scrollTop - clientHeight < NEAR_END_PX

/** The end is followed as it grows, until the user scrolls up or something else is revealed. */
export function useScrolling(startsAtEnd: boolean) {
  const list = useRef<VirtuosoHandle>(null)
  const scroller = useRef<HTMLElement>(null)
  const state = useRef({
    following: startsAtEnd,
    revealing: !startsAtEnd,
    top: 0,
    frame: 0,
    handledAt: 0,
    isUnfolding: false,
  })

  return useMemo(() => {
    const keepUp = () => state.current.following && list.current?.scrollTo({ top: FAR_PAST_THE_END })
    function afterGrowth() {
      if (state.current.isUnfolding && scroller.current) state.current.following = isAtEnd(scroller.current)
      state.current.isUnfolding = false
      keepUp()
    }
    function stopRevealing() {
      cancelAnimationFrame(state.current.frame)
      state.current.revealing = false
    }

    function noteUserInput() {
      state.current.handledAt = performance.now()
    }

    function takeOver() {
      stopRevealing()
      noteUserInput()
    }

    function reveal(index: number, part?: () => Range | undefined) {
      stopRevealing()
      state.current.following = false
      state.current.revealing = true
      if (!part?.())
        list.current?.scrollToIndex({
          index,
          align: part ? 'center' : 'start',
          offset: part ? 0 : -MARGIN_PX,
        })
      function settle(frames: number) {
        const box = part?.()?.getBoundingClientRect()
        const view = scroller.current?.getBoundingClientRect()
        if (box && view && (box.top < view.top + MARGIN_PX || box.bottom > view.bottom))
          scroller.current?.scrollBy({ top: box.top - view.top - view.height / 2 })
        if (frames > 0) state.current.frame = requestAnimationFrame(() => settle(frames - 1))
        else stopRevealing()
      }
      settle(SETTLING_FRAMES)
    }

    return {
      reveal,
      keepUp,
      /** The row at the top of the view, unless the end is being followed. */
      topRow: () => {
        const edge = scroller.current?.getBoundingClientRect().top ?? 0
        const rows = state.current.following
          ? []
          : scroller.current?.querySelectorAll<HTMLElement>('[data-key]')
        const row = [...(rows ?? [])].find((one) => one.getBoundingClientRect().bottom > edge)
        return row && { key: row.dataset.key ?? '', offset: edge - row.getBoundingClientRect().top }
      },
      follow: () => {
        stopRevealing()
        state.current.handledAt = 0
        state.current.isUnfolding = false
        state.current.following = true
        keepUp()
      },
      listProps: {
        ref: list,
        scrollerRef: (element: HTMLElement | Window | null) => {
          scroller.current = element instanceof HTMLElement ? element : null
        },
        onWheel: takeOver,
        onKeyDown: takeOver,
        onFocus: noteUserInput,
        onTouchMove: takeOver,
        // Dragging the scroll bar sends no event between these two.
        onPointerDown() {
          stopRevealing()
          state.current.handledAt = Infinity
        },
        onPointerUp: noteUserInput,
        onScroll: ({ currentTarget }: UIEvent) => {
          const { scrollTop } = currentTarget
          const { following, revealing, top, handledAt } = state.current
          // The list also moves up by itself, as it measures rows and as they shrink.
          const userWentUp = scrollTop < top && performance.now() - handledAt < HANDLING_MS
          // Until its rows are measured the list is too short, and any place in it may seem to be the end.
          const atEnd = !revealing && isAtEnd(currentTarget)
          state.current.following = atEnd || (following && !userWentUp)
          state.current.top = scrollTop
        },
        // A line that the user opens stays under the pointer.
        onClick({ target }: MouseEvent) {
          if (target instanceof Element && target.closest('summary'))
            Object.assign(state.current, { following: false, isUnfolding: true })
        },
        totalListHeightChanged: () => void requestAnimationFrame(afterGrowth),
      },
    }
  }, [])
}
