// Runs one profile's unattended surfaces, in the window and in `talaria gateway` alike.
import { EventEmitter } from 'node:events'
import { loadSettings, type Profile, type Settings } from '#core/config'
import { InFlight } from '#core/platform'
import type { ServiceState } from '#shared/gateway'
import { attempt, problemOf, type Phrase, type Problem } from '#shared/problems'
import type { Service, ServiceContext } from '../lib/service.ts'
import { SERVICES, type ServiceEntry } from './services.ts'
import { trackTurns } from './turns.ts'

interface Events {
  state: [name: string, state: ServiceState]
  log: [name: string, entry: Phrase | Problem]
  alert: [name: string, title: Phrase, problem: Problem]
}

interface Started {
  /** Its configuration, or why it has none. */
  key: string
  stop: AbortController
  ended: Promise<void>
}

export class Gateway extends EventEmitter<Events> {
  private readonly profile: Profile
  private readonly byHand: boolean
  private readonly started = new Map<string, Started>()
  private readonly states = new Map<string, ServiceState>()
  private readonly oneOffs = new InFlight()
  private readonly oneOffsStop = new AbortController()
  private work = Promise.resolve()
  private closed = false

  /** With `byHand`, every configured service runs, since starting the gateway counts as consent. */
  constructor(profile: Profile, { byHand = false } = {}) {
    super()
    this.profile = profile
    this.byHand = byHand
  }

  stateOf(name: string): ServiceState {
    return this.states.get(name) ?? { status: 'off' }
  }

  /**
   * Starts, stops and restarts services to match the settings. A failed one stays down until its settings change
   * or it is named in `retry`, since retrying could fight another program for a port or a bot.
   */
  sync(retry?: string): Promise<void> {
    this.work = this.work.then(async () => {
      const settings = await loadSettings(this.profile)
      // A half-saved config.yaml must not stop the running services.
      if (settings.broken) return
      for (const entry of SERVICES) await this.syncOne(entry, settings, entry.name === retry)
    })
    return this.work
  }

  /** Runs one piece of a service's work at the user's request, whether or not that service is on. */
  runOnce<Value>(name: string, work: (context: ServiceContext) => Promise<Value>): Promise<Value> {
    const { context, settled } = this.contextFor(
      name,
      this.closed ? AbortSignal.abort() : this.oneOffsStop.signal,
    )
    const result = work(context)
    void this.oneOffs.add(Promise.allSettled([result]).then(settled))
    return result
  }

  /** Resolves once every turn has stored what it had. */
  async close(): Promise<void> {
    this.closed = true
    await this.work
    this.oneOffsStop.abort()
    await Promise.all([...[...this.started.keys()].map((name) => this.end(name)), this.oneOffs.settled()])
  }

  private async syncOne({ name, ...entry }: ServiceEntry, settings: Settings, retry: boolean): Promise<void> {
    const enabled = settings.config.talaria[name].enabled === true || (this.byHand && entry.isSetUp(settings))
    const envBroken = entry.needsEnv ? settings.envBroken : undefined
    // A running service keeps its current key while .env is unreadable.
    if (envBroken && (enabled || this.byHand) && this.stateOf(name).status === 'running') return undefined
    if (!enabled || this.closed) return this.end(name)
    const configured = await attempt(async () => {
      const { service } = await entry.load()
      return { service, config: service.configure(settings) }
    })
    const ready = configured.ok || !envBroken ? configured : { ...configured, problem: envBroken }
    const key = JSON.stringify(ready.ok ? [ready.value.config] : ready.problem)
    if (this.started.get(name)?.key === key && !retry) return undefined

    await this.end(name)
    const stop = new AbortController()
    this.report(name, ready.ok ? { status: 'starting' } : { status: 'failed', problem: ready.problem })
    const ended = ready.ok ? this.run(name, ready.value.service, ready.value.config, stop) : Promise.resolve()
    this.started.set(name, { key, stop, ended })
    return undefined
  }

  private contextFor(name: string, signal: AbortSignal) {
    const { profile } = this
    const log = (entry: Phrase | Problem) => void this.emit('log', name, entry)
    const { begin, settled } = trackTurns(profile, name, signal, log)
    const context: ServiceContext = {
      profile,
      signal,
      begin,
      log,
      report: (state) => this.report(name, state),
      alert: (title, problem) => void this.emit('alert', name, title, problem),
    }
    return { context, settled }
  }

  private async run(name: string, service: Service, config: unknown, stop: AbortController): Promise<void> {
    const { context, settled } = this.contextFor(name, stop.signal)
    try {
      await service.run(context, config)
    } catch (error) {
      if (!stop.signal.aborted) this.report(name, { status: 'failed', problem: problemOf(error) })
    }
    stop.abort()
    await settled()
  }

  private async end(name: string): Promise<void> {
    const started = this.started.get(name)
    if (!started) return
    started.stop.abort()
    await started.ended
    this.started.delete(name)
    this.report(name, { status: 'off' })
  }

  private report(name: string, state: ServiceState): void {
    if (JSON.stringify(state) === JSON.stringify(this.stateOf(name))) return
    this.states.set(name, state)
    this.emit('state', name, state)
  }
}
