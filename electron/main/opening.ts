// Loads the first screen's data in another thread while Chromium starts, without the handlers.
import { once } from 'node:events'
import type { Host } from '#core/config'
import type { AppState, FirstScreen, HomeScreen, HomeState } from '#shared/app'
import { unwrap, type Result } from '#shared/problems'
import type { WantedProfile } from './home-screen.ts'
import type { SavedState } from './saved-state.ts'
import { DOWNLOADS_DICTIONARIES } from './spelling.ts'
import { startThread } from './threads.ts'

export class Opening {
  private readonly host: Host
  private readonly state: SavedState
  private named?: string
  private early?: Promise<HomeScreen>

  constructor(host: Host, state: SavedState, named?: string) {
    this.host = host
    this.state = state
    this.named = named
  }

  get wanted(): WantedProfile {
    return { named: this.named, last: this.state.value.profile }
  }

  /** From now on this profile wins over the one that the launch named. */
  showing(profile: string): void {
    this.named = undefined
    this.state.update({ profile })
  }

  readAhead(): void {
    this.early = this.read()
    // `firstScreen` passes a failure on to the page.
    this.early.catch(() => undefined)
  }

  async firstScreen(): Promise<FirstScreen> {
    const reading = this.early ?? this.read()
    this.early = undefined
    const screen = await reading
    return { ...screen, state: this.appState(screen.state), place: this.state.value.place }
  }

  appState(home: HomeState): AppState {
    const { preferences, language } = this.state
    return { ...home, preferences, language, downloadsDictionaries: DOWNLOADS_DICTIONARIES }
  }

  private async read(): Promise<HomeScreen> {
    const thread = startThread('first-screen-worker', { env: this.host.env, workerData: this.wanted })
    const result: Result<HomeScreen> = (await once(thread, 'message'))[0]
    return unwrap(result)
  }
}
