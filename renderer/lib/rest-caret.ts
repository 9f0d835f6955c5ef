const BLINKS_MS = 8000

/** A blinking caret keeps the compositor awake. As in the desktops' own fields, it holds still once the user does. */
export function restCaretWhenIdle(): void {
  const root = document.documentElement
  let timer: ReturnType<typeof setTimeout> | undefined
  function wake(): void {
    root.toggleAttribute('data-resting', false)
    clearTimeout(timer)
    timer = setTimeout(() => root.toggleAttribute('data-resting', true), BLINKS_MS)
  }
  for (const name of ['keydown', 'pointerdown', 'focusin']) addEventListener(name, wake, { capture: true })
  wake()
}
