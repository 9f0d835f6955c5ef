import { create } from 'zustand'

const { promise, resolve } = Promise.withResolvers<void>()

/** Resolves once the first screen has been drawn. Until then nothing else is asked, as it would compete with that. */
export const firstFrame = promise

/** A hidden window draws no frame, so it is not waited for long. */
export function awaitFirstFrame(): void {
  requestAnimationFrame(() => setTimeout(resolve))
  setTimeout(resolve, 300)
}

/** For what need not be in the first frame. */
export const useIsDrawn = create(() => false)
void firstFrame.then(() => useIsDrawn.setState(true, true))
