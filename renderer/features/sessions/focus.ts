import { takeFocus } from '#renderer/lib'

/** For when the control that had the focus is about to leave the chat. */
export function returnToComposer(): void {
  requestAnimationFrame(() => takeFocus(document.querySelector<HTMLElement>('.composer textarea')))
}
