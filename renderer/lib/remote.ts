// Reads from the main process that stay current: each is repeated when its part of the home changes.
import { useMemo, useSyncExternalStore } from 'react'
import type { CallName, Input, Value } from '#shared/ipc'
import { valueAt } from '#shared/lib'
import type { Problem, Result } from '#shared/problems'
import { EVERY_PROFILE, type HomeArea } from '#shared/profiles'
import { firstFrame } from './first-frame.ts'
import { on } from './ipc.ts'

const FOLLOWS: Partial<Record<CallName, HomeArea[]>> = {
  'app.state': ['profiles'],
  'profile.status': ['config'],
  'sessions.list': ['sessions'],
  'sessions.hermes': ['config'],
  'session.receipts': ['memory', 'skills', 'pending'],
  'session.reviews': ['sessions'],
  'session.draft': ['config', 'memory', 'skills'],
  'session.drift': ['config', 'memory', 'skills', 'sessions'],
  'mcp.list': ['config'],
  'settings.carryOver': ['config'],
  'memory.files': ['config', 'memory'],
  'memory.read': ['config', 'memory', 'sessions'],
  'memory.notes': ['config', 'memory', 'sessions'],
  'memory.noteHints': ['memory'],
  'memory.hints': ['memory', 'skills'],
  'memory.conversions': ['memory'],
  'memory.removed': ['memory'],
  'history.list': ['memory', 'skills'],
  'history.diff': ['memory'],
  'skills.list': ['config', 'skills'],
  'skills.read': ['skills'],
  // Not 'skills': every tool call touches that, and these scan the repository.
  'skills.project': ['config'],
  'skills.flagged': ['config'],
  'inbox.detail': ['config', 'memory', 'skills', 'pending'],
  'inbox.rejections': ['pending'],
}

/** Both fields are unset while the first read is loading. */
export interface Remote<T> {
  value?: T
  problem?: Problem
}

export const remoteOf = <T>(result: Result<T>): Remote<T> =>
  result.ok ? { value: result.value } : { problem: result.problem }

class Query<Name extends CallName> {
  state: Remote<Value<Name>> = {}
  readonly listeners = new Set<() => void>()
  readonly name: Name
  readonly input: Input<Name>
  readonly follows: HomeArea[]
  private latest = firstFrame
  private queued = false

  constructor(name: Name, input: Input<Name>, follows: HomeArea[]) {
    this.follows = follows
    this.name = name
    this.input = input
  }

  /** At most one read runs and one waits, however fast the changes come. */
  load(): Promise<void> {
    if (this.queued) return this.latest
    this.queued = true
    this.latest = this.latest.then(async () => {
      this.queued = false
      const state = remoteOf(await window.talaria.call(this.name, this.input))
      if (JSON.stringify(state) === JSON.stringify(this.state)) return
      this.state = state
      for (const listener of this.listeners) listener()
    })
    return this.latest
  }

  readonly read = () => this.state
  readonly subscribe = (listener: () => void) => {
    if (this.listeners.size === 0) void this.load()
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }
}

/** How many results stay cached, so that returning to a view shows no blank. */
const MAX_CACHED = 200
const queries = new Map<string, Query<CallName>>()

function queryFor(key: string): Query<CallName> {
  const [name, input, follows]: [CallName, Input<CallName>, HomeArea[]] = JSON.parse(key)
  const query = queries.get(key) ?? new Query(name, input, follows)
  queries.delete(key)
  for (const [other, { listeners }] of queries) {
    if (queries.size < MAX_CACHED) break
    if (listeners.size === 0) queries.delete(other)
  }
  queries.set(key, query)
  return query
}

/** Seeds a query's cache, so that its view has data in the first frame. */
export function prime<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  result: Result<Value<Name>>,
): void {
  queryFor(JSON.stringify([name, input, FOLLOWS[name] ?? []])).state = remoteOf(result)
}

const NOTHING = {}
const IDLE = { subscribe: () => () => undefined, read: () => NOTHING }

/** Skips the call when `input` is undefined. Pass `follows` for a call that is not listed in `FOLLOWS`. */
export function useRemote<Name extends CallName>(
  name: Name,
  input: Input<Name> | undefined,
  follows = FOLLOWS[name] ?? [],
): Remote<Value<Name>> {
  const key = input && JSON.stringify([name, input, follows])
  const { subscribe, read } = useMemo(() => (key ? queryFor(key) : IDLE), [key])
  return useSyncExternalStore(subscribe, read)
}

/** Reads one thing again, for a change that no area announces or that must be waited for. */
export function reload<Name extends CallName>(name: Name, input: Input<Name>): Promise<void> {
  return queryFor(JSON.stringify([name, input, FOLLOWS[name] ?? []])).load()
}

/** Resolves once every mounted query that follows these areas has reloaded. */
export async function refresh(profile: string, areas: HomeArea[]): Promise<void> {
  const due = [...queries.values()].filter(({ follows, input, listeners }) => {
    const concerned = profile === EVERY_PROFILE || (valueAt(input, ['profile']) ?? profile) === profile
    return listeners.size > 0 && concerned && follows.some((area) => areas.includes(area))
  })
  await Promise.all(due.map((query) => query.load()))
}

/** Reads every mounted query again, and forgets the others. */
export async function reloadAll(): Promise<void> {
  for (const [key, { listeners }] of queries) if (listeners.size === 0) queries.delete(key)
  await Promise.all([...queries.values()].map((query) => query.load()))
}

on('home.changed', ({ profile, areas }) => void refresh(profile, areas))
