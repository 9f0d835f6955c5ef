import { takeFocus } from '#renderer/lib'

/** Focuses the composer, for when the focused control is about to be removed. */
export function returnToComposer(): void {
  requestAnimationFrame(() => takeFocus(document.querySelector<HTMLElement>('.composer textarea')))
}
