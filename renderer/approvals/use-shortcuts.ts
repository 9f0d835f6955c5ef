import { useEffect, useEffectEvent } from 'react'
import { hasMod, isTyping } from '../lib/keys.ts'

/**
 * Single keys for the view on show, such as 'a', 'R' or 'mod+a'. They rest while the user types or a dialog
 * is open, and a key held down acts once, so that nothing is approved unseen.
 */
export function useShortcuts(shortcuts: Record<string, (() => unknown) | false | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const elsewhere = event.target instanceof Element && event.target.closest('[role=dialog], [role=menu]')
    const act = shortcuts[hasMod(event) ? `mod+${event.key}` : event.key]
    if (!act || elsewhere || event.altKey || isTyping(event)) return
    event.preventDefault()
    if (!event.repeat) act()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
}
