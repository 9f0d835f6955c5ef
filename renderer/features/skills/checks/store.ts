import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { on, byName, call, refresh, useRemote, type ByName } from '#renderer/lib'
import { report } from '#renderer/ui'
import type { CheckJob, CheckRun, Untested } from '#shared/checks'
import type { Input } from '#shared/ipc'
import type { ModelChoice } from '#shared/models'
import { attempt, type Problem } from '#shared/problems'

type SkillPlace = Input<'checks.read'>
type Offered = Untested['skills'][number]

/** A rerun that was accepted from the offer. */
export interface Rerun {
  model: string
  /** Absent once it has ended. */
  current?: Offered
  finished: (Offered & { passed: boolean })[]
  problem?: Problem
}

/** Why a skill's last run gave no result, by profile and key. It outlives the pane, as the run does. */
export const useRunProblems = create<Record<string, Problem | undefined>>(() => ({}))
export const useReruns = create<{ reruns: ByName<Rerun> }>(() => ({ reruns: byName() }))

export const showRerun = (profile: string, shown: Rerun | undefined) =>
  useReruns.setState(({ reruns }) => ({ reruns: byName(reruns, { [profile]: shown }) }))

const DISMISSALS_KEPT = 500
export const useDismissed = create<{ offers: string[] }>()(
  persist((): { offers: string[] } => ({ offers: [] }), { name: 'check-offers' }),
)

export const offerKey = (profile: string, { provider, model }: ModelChoice, { name }: Offered) =>
  JSON.stringify([profile, provider, model, name])

export function dismissOffer(profile: string, offer: Untested): void {
  const keys = offer.skills.map((skill) => offerKey(profile, offer, skill))
  useDismissed.setState(({ offers }) => ({ offers: [...offers, ...keys].slice(-DISMISSALS_KEPT) }))
}

/** Moves a profile's entries to a new name, or drops them when `to` is undefined. */
export function moveDismissed(from: string, to?: string): void {
  const start = `["${from}",`
  const moved = (key: string) => (to ? `["${to}",${key.slice(start.length)}` : [])
  useDismissed.setState(({ offers }) => ({
    offers: offers.flatMap((key) => (key.startsWith(start) ? moved(key) : key)),
  }))
}

export function useJob(profile: string, subject: string): CheckJob | undefined {
  return useRemote('checks.jobs', { profile }, ['skills']).value?.find((job) => job.subject === subject)
}

export const stopJob = (profile: string, subject: string) => report(call('checks.stop', { profile, subject }))

export async function runChecks(place: SkillPlace, choice?: ModelChoice): Promise<CheckRun | null> {
  const { profile, key } = place
  const note = (problem?: Problem) => useRunProblems.setState({ [`${profile}/${key}`]: problem })
  note()
  const result = await attempt(() =>
    call('checks.run', { ...place, choice: choice && { provider: choice.provider, model: choice.model } }),
  )
  if (!result.ok && result.problem.code !== 'checksRunning') note(result.problem)
  await refresh(profile, ['skills'])
  return result.ok ? result.value : null
}

/** One skill after another. A stop, or a model that cannot be reached, ends them all. */
export async function rerun(profile: string, offer: Untested, sessionId?: string): Promise<void> {
  const { model } = offer
  let finished: Rerun['finished'] = []
  let problem: Problem | undefined
  for (const current of offer.skills) {
    showRerun(profile, { model, finished, current })
    const run = await runChecks({ profile, key: current.key, sessionId }, offer)
    problem = useRunProblems.getState()[`${profile}/${current.key}`]
    if (!run) break
    finished = [...finished, { ...current, passed: run.passed }]
  }
  showRerun(profile, problem || finished.length > 0 ? { model, finished, problem } : undefined)
}

/** A finished rerun speaks of the skills as they were, so it goes once one of them has changed. */
async function dropOutdated(profile: string): Promise<void> {
  const shown = useReruns.getState().reruns[profile]
  for (const { key } of shown && !shown.current ? shown.finished : []) {
    const read = await attempt(() => call('checks.read', { profile, key }))
    const isOutdated =
      read.ok && read.value.runs.some(({ model, outdated }) => outdated && model === shown?.model)
    if (isOutdated && useReruns.getState().reruns[profile] === shown) showRerun(profile, undefined)
  }
}
on('home.changed', ({ profile, areas }) => areas.includes('skills') && report(dropOutdated(profile)))
