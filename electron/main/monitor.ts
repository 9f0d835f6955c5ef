// Follows the home on disk, and keeps the inbox of all profiles current for the window and the tray.
import { EventEmitter } from 'node:events'
import { catchUp, listPending } from '#core/changes'
import { listProfiles, loadSettings, type Host, type Profile } from '#core/config'
import { serialQueue, type Watcher } from '#core/platform'
import { skillRoots } from '#core/skills'
import { pendingKey, type Inbox, type PendingItem, type PendingRef } from '#shared/changes'
import type { Events } from '#shared/ipc'
import { attempt, messageOf, problem, type Problem, type Result } from '#shared/problems'
import { EVERY_PROFILE, type HomeArea } from '#shared/profiles'

const SETTLE_MS = 60
const PROGRESS_MS = 1000
const APART_FROM_INBOX: HomeArea[] = ['sessions', 'schedules', 'services']
const EVERYTHING: HomeArea[] = ['profiles', 'config', 'memory', 'skills', 'pending', 'sessions', 'schedules']

export class Monitor extends EventEmitter<{ changed: [Events['home.changed']]; inbox: [Inbox] }> {
  /** A watch fault is permanent, whereas a refresh fault is cleared by the next rescan. */
  private watchFault?: Problem
  private refreshFault?: Problem
  private readonly host: Host
  private readonly queues = new Map<string, Result<PendingItem[]>>()
  private readonly skillWatchers = new Map<string, { roots: string; watcher: Watcher }>()
  private dirty = new Map<string, Set<HomeArea>>()
  private homeWatcher?: Watcher
  private shown?: string
  private timer?: NodeJS.Timeout
  /** Writes decided in this window, which are hidden until the queue has been read again. */
  private readonly decided = new Set<string>()
  private bulkRuns = 0
  private readonly inTurn = serialQueue()

  constructor(host: Host) {
    super()
    this.host = host
  }

  get fault(): Problem | undefined {
    return this.watchFault ?? this.refreshFault
  }

  async start(): Promise<void> {
    const { watchHome } = await import('#core/config/watch.ts')
    this.homeWatcher = watchHome(this.host, {
      change: (profile, area) => this.touch(profile, area),
      ready: () => this.rescan(),
      error: (error) => this.noteWatchFault(error),
    })
    this.rescan()
  }

  /** Skills are watched only where they matter: in the profile on show, and where a write to one waits. */
  show(profile: string): void {
    this.shown = profile
    this.touch(profile, 'memory', 'skills')
  }

  /** Lets go of a profile's folder while it is moved, since on Windows a watch would hold it in place. */
  without<Value>(profile: string, move: () => Promise<Value>): Promise<Value> {
    return this.inTurn(() => this.forget(profile).then(move)).finally(() => this.rescan())
  }

  /** Watches miss things, on network drives and during sleep. */
  rescan(): void {
    this.touch(EVERY_PROFILE, ...EVERYTHING)
  }

  touch(profile: string, ...areas: HomeArea[]): void {
    this.dirty.set(profile, new Set([...(this.dirty.get(profile) ?? []), ...areas]))
    if (this.homeWatcher && this.bulkRuns === 0) this.timer ??= setTimeout(() => void this.flush(), SETTLE_MS)
  }

  /** Removes an item from the inbox without waiting for the others to be checked again. */
  drop(item: PendingRef): void {
    this.decided.add(pendingKey(item))
    this.touch(item.profile, 'pending')
  }

  /** Holds back refreshes during a batch of decisions, and refreshes once at the end. */
  async deciding<Value>(decisions: () => Promise<Value>): Promise<Value> {
    const tell = () => this.emit('inbox', this.inbox())
    const progress = setInterval(tell, PROGRESS_MS)
    this.bulkRuns++
    try {
      return await decisions()
    } finally {
      this.bulkRuns--
      clearInterval(progress)
      tell()
      void this.flush()
    }
  }

  /** Resolves once everything touched so far has been looked at. */
  flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    return this.inTurn(() => this.refresh().catch((error: unknown) => this.noteRefreshFault(error)))
  }

  inbox(): Inbox {
    const queues = [...this.queues.values()]
    // An inbox that could not be read must not pass for an empty one.
    if (queues.length === 0 && this.refreshFault) return { items: [], problems: [this.refreshFault] }
    return {
      items: queues
        .flatMap((queue) => (queue.ok ? queue.value : []))
        .filter((item) => !this.decided.has(pendingKey(item))),
      problems: queues.flatMap((queue) => (queue.ok ? [] : [queue.problem])),
    }
  }

  async stop(): Promise<void> {
    clearTimeout(this.timer)
    await Promise.all([
      this.homeWatcher?.close(),
      ...[...this.skillWatchers.values()].map(({ watcher }) => watcher.close()),
    ])
  }

  private noteWatchFault(error: unknown): void {
    this.watchFault = problem('watchFailed', { cause: messageOf(error) })
  }

  private noteRefreshFault(error: unknown): void {
    this.refreshFault = problem('watchFailed', { cause: messageOf(error) })
  }

  private async refresh(): Promise<void> {
    const { dirty } = this
    if (dirty.size === 0 && this.queues.size > 0) return
    this.dirty = new Map()
    if (dirty.has(EVERY_PROFILE)) this.refreshFault = undefined
    const decided = [...this.decided]
    const profiles = await listProfiles(this.host)
    const before = JSON.stringify(this.inbox())
    const known = [...this.queues.keys()].join()
    for (const id of this.queues.keys())
      if (!profiles.some((profile) => profile.id === id)) await this.forget(id)

    for (const profile of profiles) {
      const areas = [...new Set([...(dirty.get(profile.id) ?? []), ...(dirty.get(EVERY_PROFILE) ?? [])])]
      if (areas.length > 0) this.emit('changed', { profile: profile.id, areas })
      if (!this.queues.has(profile.id) || areas.some((area) => !APART_FROM_INBOX.includes(area))) {
        this.queues.set(profile.id, await attempt(() => listPending(profile)))
      }
      for (const area of areas) {
        // Not awaited: recovery may wait for a lock, and the inbox must not wait with it.
        if (area === 'memory' || area === 'skills')
          catchUp(profile, area).catch((error: unknown) => this.noteRefreshFault(error))
      }
      await this.watchSkillsOf(profile).catch((error: unknown) => this.noteWatchFault(error))
    }
    for (const key of decided) this.decided.delete(key)
    if (known !== [...this.queues.keys()].join())
      this.emit('changed', { profile: EVERY_PROFILE, areas: EVERYTHING })
    if (JSON.stringify(this.inbox()) !== before || dirty.has(EVERY_PROFILE)) this.emit('inbox', this.inbox())
  }

  private async forget(id: string): Promise<void> {
    this.queues.delete(id)
    await this.skillWatchers.get(id)?.watcher.close()
    this.skillWatchers.delete(id)
  }

  private async watchSkillsOf(profile: Profile): Promise<void> {
    const queue = this.queues.get(profile.id)
    const matters =
      profile.id === this.shown || (queue?.ok && queue.value.some(({ subsystem }) => subsystem === 'skills'))
    const roots = matters && this.homeWatcher ? skillRoots(profile, await loadSettings(profile)) : []
    const dirs = roots.map(({ dir }) => dir)
    const current = this.skillWatchers.get(profile.id)
    if ((current?.roots ?? '') === dirs.join('\n')) return

    await current?.watcher.close()
    this.skillWatchers.delete(profile.id)
    if (dirs.length === 0) return
    const change = () => this.touch(profile.id, 'skills')
    const { watchSkills } = await import('#core/skills/watch.ts')
    const watcher = watchSkills(this.host, roots, {
      change,
      error: (error) => this.noteWatchFault(error),
    })
    this.skillWatchers.set(profile.id, { roots: dirs.join('\n'), watcher })
  }
}
