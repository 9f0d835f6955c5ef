import { create } from 'zustand'

const { promise, resolve } = Promise.withResolvers<void>()

/** Resolves after the first paint. Other calls wait for it so that they do not slow startup. */
export const firstFrame = promise

/** Gives up after 300 ms, because a hidden window never paints. */
export function awaitFirstFrame(): void {
  requestAnimationFrame(() => setTimeout(resolve))
  setTimeout(resolve, 300)
}

/** True after the first paint, for components that can render later. */
export const useIsDrawn = create(() => false)
void firstFrame.then(() => useIsDrawn.setState(true, true))
