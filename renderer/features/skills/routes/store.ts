import { create } from 'zustand'
import { persist } from 'zustand/middleware'

/** The repositories that the user has said "Not now" to. Like trust, that holds for one profile. */
const useDeclined = create<{ keys: string[] }>()(
  persist((): { keys: string[] } => ({ keys: [] }), { name: 'declined-repositories' }),
)

const keyOf = (profile: string, path = '') => `${profile}:${path}`

export const useIsDeclined = (profile: string, path?: string) =>
  useDeclined(({ keys }) => keys.includes(keyOf(profile, path)))

export function setDeclined(profile: string, path: string, isDeclined: boolean): void {
  const key = keyOf(profile, path)
  useDeclined.setState(({ keys }) => ({
    keys: [...keys.filter((other) => other !== key), ...(isDeclined ? [key] : [])],
  }))
}

/** Moves a profile's entries to a new name, or drops them when `to` is undefined. */
export function moveDeclined(from: string, to?: string): void {
  const moved = (key: string) => (to ? keyOf(to, key.slice(keyOf(from).length)) : [])
  useDeclined.setState(({ keys }) => ({
    keys: keys.flatMap((key) => (key.startsWith(keyOf(from)) ? moved(key) : key)),
  }))
}
