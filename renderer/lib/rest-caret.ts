const BLINKS_MS = 8000

/** Stops the caret blinking while the user is idle, as native fields do, because blinking keeps the compositor awake. */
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
