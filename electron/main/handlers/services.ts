import { openProfile, type Host, type Profile } from '#core/config'
import type { HomeArea } from '#shared/profiles'
import type { Chats } from '../chats.ts'
import type { Gateways } from '../gateways.ts'
import type { Monitor } from '../monitor.ts'
import type { NewChats } from '../new-chats.ts'
import type { Opening } from '../opening.ts'
import type { Questions } from '../questions.ts'
import type { SavedState } from '../saved-state.ts'
import type { MainWindow } from '../window.ts'

export interface Services extends ReturnType<typeof inProfile> {
  host: Host
  window: MainWindow
  monitor: Monitor
  chats: Chats
  newChats: NewChats
  questions: Questions
  gateways: Gateways
  state: SavedState
  opening: Opening
}

/** Wraps handlers so that they get the profile that their input names. */
export function inProfile(host: Host, monitor: Monitor) {
  const reads =
    <Input extends { profile: string }, Value>(
      handle: (profile: Profile, input: Input) => Value | Promise<Value>,
    ) =>
    async (input: Input) =>
      handle(await openProfile(host, input.profile), input)

  /** The window is told of a change at once, without waiting for the watcher, and even if it failed. */
  const changes =
    <Input extends { profile: string }, Value>(
      areas: HomeArea[],
      handle: (profile: Profile, input: Input) => Promise<Value>,
    ) =>
    (input: Input) =>
      reads(handle)(input).finally(() => {
        monitor.touch(input.profile, ...areas)
        void monitor.flush()
      })

  /** A change that another call can stop, from the moment it is asked for. Those with one key stop together. */
  function stoppable<Input extends { profile: string }, Value>(
    areas: HomeArea[],
    handle: (profile: Profile, input: Input, signal: AbortSignal) => Promise<Value>,
  ) {
    const stops = new Map<string, AbortController>()
    function start(input: Input, key = '') {
      const controller = stops.get(key) ?? new AbortController()
      stops.set(key, controller)
      return changes(areas, (profile) => handle(profile, input, controller.signal))(input)
    }
    function stop(key = '') {
      stops.get(key)?.abort()
      stops.delete(key)
    }
    function restart(input: Input, key = '') {
      stop(key)
      return start(input, key)
    }
    return { start, stop, restart }
  }
  return { reads, changes, stoppable }
}
