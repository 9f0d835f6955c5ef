// A running job has a marker in talaria/running/ and holds its lock, so a free lock means the run crashed.
import { z } from 'zod'
import { ownPath, type Profile } from '#core/config'
import { entriesIn, readText, removeFile, writeAtomically } from '#core/platform'
import { parseJson } from '#shared/lib'
import { isJobId, lockIfFree, makePrivateFolder } from './jobs-file.ts'

const MARK = z.object({
  startedAt: z.number(),
  sessionId: z.string(),
  output: z.string().regex(/^[\d_-]+\.md$/),
})
export type Mark = z.infer<typeof MARK>

const markPath = (profile: Profile, id: string) => ownPath(profile, 'running', `${id}.json`)
const lockPath = (profile: Profile, id: string) => ownPath(profile, 'running', `${id}.lock`)

/** The runs of this process. */
const stops = new Map<string, AbortController>()

export const stopRun = (profile: Profile, id: string) => stops.get(markPath(profile, id))?.abort()
export const runsHere = (profile: Profile, id: string) => stops.has(markPath(profile, id))

export interface HeldRun {
  stopped: AbortSignal
  release(this: void): void
}

/** The caller holds the lock on jobs.json. Undefined if the job is running. */
export async function markRun(profile: Profile, id: string, mark: Mark): Promise<HeldRun | undefined> {
  const path = markPath(profile, id)
  await makePrivateFolder(profile, ownPath(profile, 'running'))
  const unlock = await lockIfFree(lockPath(profile, id))
  if (!unlock) return undefined
  const stop = new AbortController()
  stops.set(path, stop)
  function release(): void {
    if (stops.get(path) !== stop) return
    stops.delete(path)
    unlock?.()
  }
  try {
    await writeAtomically(path, JSON.stringify(mark), { mode: 0o600 })
  } catch (error) {
    release()
    throw error
  }
  return { stopped: stop.signal, release }
}

/** The caller holds the lock on jobs.json, and has released the run's lock. */
export async function clearMark(profile: Profile, id: string): Promise<void> {
  await removeFile(markPath(profile, id))
  await removeFile(lockPath(profile, id))
}

export async function readMarks(profile: Profile): Promise<Map<string, Mark & { isLive: boolean }>> {
  const marks = new Map<string, Mark & { isLive: boolean }>()
  for (const { name } of await entriesIn(ownPath(profile, 'running'))) {
    const id = /^(.*)\.json$/.exec(name)?.[1]
    if (!isJobId(id)) continue
    const { data } = MARK.safeParse(parseJson((await readText(markPath(profile, id)))?.text ?? ''))
    if (!data) continue
    const unlock = await lockIfFree(lockPath(profile, id))
    unlock?.()
    marks.set(id, { ...data, isLive: !unlock })
  }
  return marks
}
