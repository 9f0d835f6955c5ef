import { Brain } from 'lucide-react'
import { useEffect, useState } from 'react'
import { openDialog } from '#renderer/features/memory'
import { hasMod, MOD, t, useWindowEvent } from '#renderer/lib'
import { Button } from '#renderer/ui'

interface Selected {
  text: string
  left: number
  top: number
}

function selectionIn(area: HTMLElement): Selected | undefined {
  const selection = getSelection()
  const text = selection?.toString().trim()
  const range = text ? selection?.getRangeAt(0) : undefined
  if (!text || !range || !area.contains(range.startContainer)) return undefined
  const box = range.getBoundingClientRect()
  const frame = area.getBoundingClientRect()
  const inView = box.bottom > frame.top && box.top < frame.bottom
  return inView ? { text, left: box.left + box.width / 2, top: Math.max(box.top, frame.top + 40) } : undefined
}

/** Offers "Remember this" above text that is selected in `area`. */
export function RememberSelection({ profile, area }: { profile: string; area: HTMLElement | null }) {
  const [selected, setSelected] = useState<Selected>()

  useEffect(() => {
    if (!area) return undefined
    const listening = new AbortController()
    const { signal } = listening
    const follow = () => setSelected(selectionIn(area))
    document.addEventListener('selectionchange', follow, { signal })
    area.addEventListener('scroll', follow, { signal, capture: true })
    return () => listening.abort()
  }, [area])
  useWindowEvent('keydown', (event) => {
    const text = area && hasMod(event) && event.shiftKey && event.code === 'KeyM' && selectionIn(area)?.text
    if (text) openDialog({ kind: 'remember', profile, text })
  })

  if (!selected) return null
  const { text, left, top } = selected
  return (
    <Button
      className="remember-button"
      icon={Brain}
      shortcut={`${MOD}⇧M`}
      style={{ left, top }}
      // A press would otherwise clear the selection, and the button with it.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => openDialog({ kind: 'remember', profile, text })}
    >
      {t('memory.rememberThis')}
    </Button>
  )
}
