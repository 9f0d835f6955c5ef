import { useEffect, useReducer } from 'react'
import { create } from 'zustand'
import { byName, refresh, type ByName } from '#renderer/lib'

/** The job on show in each profile. */
export const useSchedules = create<{ chosen: ByName<string> }>(() => ({ chosen: byName() }))

export const chooseJob = (profile: string, id: string) =>
  useSchedules.setState(({ chosen }) => ({ chosen: byName(chosen, { [profile]: id }) }))

const BEAT_MS = 20_000

/** Keeps "in 5 minutes" true, and what no file announces: a run that died, or Hermes going quiet. */
export function useBeat(profile: string): void {
  const [, beat] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(() => {
      beat()
      void refresh(profile, ['schedules'])
    }, BEAT_MS)
    return () => clearInterval(timer)
  }, [profile])
}
