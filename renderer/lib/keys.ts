import type { KeyboardEvent } from 'react'

export const IS_MAC = navigator.userAgent.includes('Mac')
export const MOD = IS_MAC ? '⌘' : 'Ctrl+'

/** Enter also ends a word in Korean, Japanese and Chinese input, and must not then submit. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.nativeEvent.isComposing
}

export const hasMod = (event: { ctrlKey: boolean; metaKey: boolean }) => event.ctrlKey || event.metaKey

/** A key handler that runs `act` on Ctrl+Enter or ⌘Enter. */
export const onModEnter = (act: () => unknown) => (event: KeyboardEvent) => {
  if (!isEnter(event) || !hasMod(event)) return
  event.preventDefault()
  act()
}

export function isTyping({ target }: { target: EventTarget | null }): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type !== 'checkbox')
  )
}

/** Focuses an element unless a dialog or a menu covers it, since a view may finish loading after one has opened. */
export function takeFocus(element: HTMLElement | null): void {
  const isCovered =
    document.querySelector('[role=dialog], [role=menu][data-open]') && !element?.closest('[role=dialog]')
  if (!isCovered) element?.focus()
}

/** A ref that puts the caret at the end of a field that the user has just opened. */
export function focusAtEnd(field: HTMLTextAreaElement | HTMLInputElement | null): void {
  takeFocus(field)
  field?.setSelectionRange(field.value.length, field.value.length)
}
