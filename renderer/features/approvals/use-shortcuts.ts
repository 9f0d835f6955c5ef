import { hasMod, isTyping, useWindowEvent } from '#renderer/lib'

/** Ignores Caps Lock, and uses the physical key on layouts without Latin letters. */
function nameOf(event: KeyboardEvent): string {
  const isForeign = /^[^\p{ASCII}]$/u.test(event.key) && event.code.startsWith('Key')
  const key = isForeign ? event.code.slice('Key'.length) : event.key
  const name = key.length > 1 ? key : event.shiftKey ? key.toUpperCase() : key.toLowerCase()
  return hasMod(event) ? `mod+${name}` : name
}

/**
 * Single-key shortcuts such as 'a', 'R' or 'mod+a'. They are off while typing or in a dialog, and ignore key
 * repeat so that nothing is approved unseen.
 */
export function useShortcuts(shortcuts: Record<string, (() => unknown) | false | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const elsewhere = event.target instanceof Element && event.target.closest('[role=dialog], [role=menu]')
    const act = shortcuts[nameOf(event)]
    if (!act || elsewhere || event.altKey || isTyping(event)) return
    event.preventDefault()
    if (!event.repeat) act()
  })
}
