import { useEffect, useEffectEvent, type SyntheticEvent } from 'react'

/** Listens on the window while the component is mounted, always with the latest `handler`. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handler: (event: WindowEventMap[Name]) => unknown,
): void {
  const onEvent = useEffectEvent(handler)
  useEffect(() => {
    const listener = (event: WindowEventMap[Name]) => void onEvent(event)
    addEventListener(name, listener)
    return () => removeEventListener(name, listener)
  }, [name])
}

/** A handler that runs `act` in place of the browser's default, such as a form's navigation. */
export const preventingDefault = (act: () => unknown) => (event: SyntheticEvent) => {
  event.preventDefault()
  act()
}
