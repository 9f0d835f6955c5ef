import { useEffect, useReducer } from 'react'
import { create } from 'zustand'
import { byName, refresh, type ByName } from '#renderer/lib'

/** The job on show in each profile. */
export const useSchedules = create<{ chosen: ByName<string> }>(() => ({ chosen: byName() }))

export const chooseJob = (profile: string, id: string) =>
  useSchedules.setState(({ chosen }) => ({ chosen: byName(chosen, { [profile]: id }) }))

const REFRESH_MS = 20_000

/** Refreshes relative times, and states that no file change announces: a crashed run, or Hermes stopping. */
export function usePeriodicRefresh(profile: string): void {
  const [, rerender] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(() => {
      rerender()
      void refresh(profile, ['schedules'])
    }, REFRESH_MS)
    return () => clearInterval(timer)
  }, [profile])
}
