// The servers that one session has running. Each starts when it is needed, again after it has died, and stops with the session.
import type { Profile, Settings } from '#core/config'
import { InFlight, untilAborted } from '#core/platform'
import { DAY_MS } from '#shared/lib'
import type { McpConnection } from './connection.ts'
import { keepListing } from './listing.ts'
import { expanded, type McpServer } from './servers.ts'

/** A server that was started only for its list of tools does not stay. */
const UNUSED_MS = 60_000
const IDLE_SECONDS = 3600

export interface ServerPlace {
  profile: Profile
  settings: Settings
  /** The working folder. */
  cwd: string
}

interface Running {
  /** The entry that it was started from. */
  written: string
  opened: Promise<McpConnection>
  idle?: NodeJS.Timeout
}

export async function openServer(
  { profile, settings, cwd }: ServerPlace,
  server: McpServer,
  signal: AbortSignal,
): Promise<McpConnection> {
  const loaded = await import('./connection.ts')
  const connection = await loaded.McpConnection.open(
    profile,
    expanded(server, settings, profile.host.userHome, cwd),
    cwd,
    signal,
  )
  await keepListing(profile, server, connection.listing)
  return connection
}

export class McpClients implements AsyncDisposable {
  private readonly running = new Map<string, Running>()
  private readonly closer = new AbortController()
  private readonly stopping = new InFlight()

  /** The caller has seen to the user's consent. Aborting `signal` ends the wait, and not the start. */
  async connect(place: ServerPlace, server: McpServer, signal: AbortSignal): Promise<McpConnection> {
    const known = this.running.get(server.name)
    const written = JSON.stringify(server)
    if (known?.written === written) {
      const connection = await untilAborted(known.opened, signal)
      if (!connection.isClosed) return connection
      if (this.running.get(server.name) !== known) return this.connect(place, server, signal)
    }
    this.stop(server.name)
    const started: Running = { written, opened: openServer(place, server, this.closer.signal) }
    this.running.set(server.name, started)
    started.opened.then(
      () => this.stopWhenIdle(server, UNUSED_MS),
      () => this.running.get(server.name) === started && this.running.delete(server.name),
    )
    return untilAborted(started.opened, signal)
  }

  /** Once it has been used, a server may hold something, such as a browser's page, so it stays longer. */
  noteUse(server: McpServer): void {
    this.stopWhenIdle(
      server,
      (server.idle_timeout_seconds ?? server.lifecycle.idle_timeout_seconds ?? IDLE_SECONDS) * 1000,
    )
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closer.abort()
    for (const name of this.running.keys()) this.stop(name)
    await this.stopping.settled()
  }

  private stopWhenIdle(server: McpServer, ms: number): void {
    const running = this.running.get(server.name)
    clearTimeout(running?.idle)
    if (!running || ms === 0) return
    const stopIfIdle = () =>
      running.opened.then(
        ({ isIdle }) => (isIdle ? this.stop(server.name) : running.idle?.refresh()),
        () => undefined,
      )
    running.idle = setTimeout(() => void stopIfIdle(), Math.min(ms, DAY_MS)).unref()
  }

  private stop(name: string): void {
    const running = this.running.get(name)
    this.running.delete(name)
    clearTimeout(running?.idle)
    // One that failed to start has been reported, and has nothing to stop.
    if (running)
      void this.stopping.add(
        running.opened.then(
          (connection) => connection[Symbol.asyncDispose](),
          () => undefined,
        ),
      )
  }
}
