// The unattended surfaces of every profile that has enabled any.
import { listProfiles, type Host, type Profile } from '#core/config'
import { serialQueue } from '#core/platform'
import type { ServiceState } from '#shared/gateway'
import { logged, type Problem } from '#shared/problems'
import { Gateway } from '../surfaces/gateway/gateway.ts'
import type { Attention } from './attention.ts'
import { say, t } from './i18n.ts'
import type { Monitor } from './monitor.ts'

export class Gateways {
  private readonly host: Host
  private readonly monitor: Monitor
  private readonly attention: Attention
  private readonly open = new Map<string, Gateway>()
  private readonly inTurn = serialQueue()
  private isQueued = false
  private closed = false

  constructor(host: Host, monitor: Monitor, attention: Attention) {
    this.host = host
    this.monitor = monitor
    this.attention = attention
    monitor.on('changed', ({ areas }) => {
      if (areas.includes('config') || areas.includes('profiles')) this.syncSoon()
    })
  }

  stateOf(profile: string, name: string): ServiceState {
    return this.open.get(profile)?.stateOf(name) ?? { status: 'off' }
  }

  async retry(profile: string, name: string): Promise<void> {
    await this.open.get(profile)?.sync(name)
  }

  of(profile: Profile): Promise<Gateway> {
    return this.inTurn(async () => this.open.get(profile.id) ?? this.start(profile))
  }

  /** Stops a profile's surfaces while its folder is moved. */
  without<Value>(profile: string, move: () => Promise<Value>): Promise<Value> {
    return this.inTurn(() => this.drop(profile).then(move))
  }

  close(): Promise<unknown> {
    this.closed = true
    return this.inTurn(() => Promise.all([...this.open.keys()].map((id) => this.drop(id))))
  }

  private syncSoon(): void {
    if (this.isQueued) return
    this.isQueued = true
    // A home that cannot be listed is reported by the monitor.
    this.inTurn(async () => {
      this.isQueued = false
      const profiles = this.closed ? [] : await listProfiles(this.host)
      for (const id of this.open.keys())
        if (!profiles.some((profile) => profile.id === id)) await this.drop(id)
      for (const profile of profiles) await (this.open.get(profile.id) ?? this.start(profile)).sync()
    }).catch(logged('starting the gateways'))
  }

  private start(profile: Profile): Gateway {
    const { id } = profile
    const gateway = new Gateway(profile)
    const notify = (name: string, title: string, problem: Problem) =>
      this.attention.alert(`${id}/${name}`, title, say(problem), {
        view: name === 'cron' ? 'schedules' : 'surfaces',
        profile: id,
      })
    gateway.on('alert', (name, title, problem) => notify(name, say(title), problem))
    gateway.on('state', (name, { status, problem }) => {
      this.monitor.touch(id, 'services')
      if (status === 'failed' && problem) notify(name, t('gateway.stopped', { profile: id }), problem)
    })
    this.open.set(id, gateway)
    return gateway
  }

  private async drop(id: string): Promise<void> {
    await this.open.get(id)?.close()
    this.open.delete(id)
  }
}
