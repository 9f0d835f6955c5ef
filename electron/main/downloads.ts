// The window's downloads. They live here, so that they go on whatever the page shows.
import type { Profile } from '#core/config'
import { adoptIfNoModelWorks, downloadModel, spell, type Source } from '#core/models'
import type { Download } from '#shared/models'
import { attempt } from '#shared/problems'
import type { MainWindow } from './window.ts'

interface Entry {
  shown: Download
  stop: AbortController
  ended?: Promise<void>
}

export class Downloads {
  private readonly entries = new Map<string, Entry>()
  private readonly window: MainWindow
  private readonly changed: () => Promise<unknown>

  /** `changed` tells the page that the models folder has changed. */
  constructor(window: MainWindow, changed: () => Promise<unknown>) {
    this.window = window
    this.changed = changed
  }

  list(): Download[] {
    return [...this.entries.values()].map(({ shown }) => shown)
  }

  start(profile: Profile, source: Source): void {
    const { file } = source
    const earlier = this.entries.get(file)
    if (earlier && !earlier.shown.problem) return
    const entry: Entry = {
      shown: { file, source: spell(source), phase: 'connecting', done: 0, total: 0 },
      stop: new AbortController(),
    }
    this.entries.set(file, entry)
    this.tell()
    entry.ended = this.run(profile, source, entry)
  }

  async cancel(file: string): Promise<void> {
    const entry = this.entries.get(file)
    entry?.stop.abort()
    await entry?.ended
    if (this.entries.get(file) === entry) this.entries.delete(file)
    this.tell()
  }

  private async run(profile: Profile, source: Source, entry: Entry): Promise<void> {
    const { file } = source
    const { signal } = entry.stop
    const outcome = await attempt(async () => {
      await downloadModel(profile.host, source, {
        signal,
        onProgress: (progress) => {
          entry.shown = { ...entry.shown, ...progress }
          this.tell()
        },
      })
      return adoptIfNoModelWorks(profile, file)
    })
    await this.changed()
    if (outcome.ok || signal.aborted) this.entries.delete(file)
    else entry.shown = { ...entry.shown, problem: outcome.problem }
    this.tell()
    if (outcome.ok) this.window.send('local.downloaded', { profile: profile.id, file, inUse: outcome.value })
  }

  private tell(): void {
    this.window.send('local.downloads', this.list())
  }
}
