// Hermes's `skills/.curator_state`. Both programs write it, so a run by either counts for the interval.
import { join } from 'node:path'
import { ownPath, skillsDir, withLocks, type Profile } from '#core/config'
import { readText, writeAtomically } from '#core/platform'
import { isRecord, parseJson } from '#shared/lib'
import { failure } from '#shared/problems'

type State = Record<string, unknown>

const statePath = (profile: Profile) => join(skillsDir(profile), '.curator_state')
const UNUSED: State = {
  last_report_path: null,
  last_run_at: null,
  last_run_duration_seconds: null,
  last_run_summary: null,
  last_run_summary_shown_at: null,
  paused: false,
  run_count: 0,
}

export async function readCuratorState(profile: Profile): Promise<State> {
  const path = statePath(profile)
  const state = parseJson((await readText(path))?.text ?? '{}')
  if (!isRecord(state)) throw failure('jsonCorrupt', { path })
  return { ...UNUSED, ...state }
}

/** `decide` returns the fields to change, or undefined to change nothing. */
export function editCuratorState(
  profile: Profile,
  decide: (state: State) => State | undefined,
): Promise<void> {
  return withLocks(profile, [ownPath(profile, 'curator.lock')], async () => {
    const state = await readCuratorState(profile)
    const changes = decide(state)
    if (changes) await writeAtomically(statePath(profile), JSON.stringify({ ...state, ...changes }, null, 2))
  })
}

export const setPaused = (profile: Profile, paused: boolean) => editCuratorState(profile, () => ({ paused }))
