import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Host } from '#core/config'
import { entriesIn, ignoreMissing } from '#core/platform'
import { logged } from '#shared/problems'
import { statesDir } from './places.ts'

/** Deletes cached model states, which hold the text that they were evaluated from. */
export async function forgetStates(host: Host, kind?: 'conversation'): Promise<void> {
  const dir = statesDir(host)
  if (!(await readdir(dir).catch(ignoreMissing))) return
  const { engine } = await import('./engine-process.ts')
  const remove = async () => {
    const doomed = (await entriesIn(dir)).filter(({ name }) => name.startsWith(kind ?? ''))
    await Promise.all(doomed.map(({ name }) => rm(join(dir, name), { force: true })))
  }
  await remove()
  // Not awaited, since the engine may be in the middle of a long reply.
  void engine.forget().then(remove).catch(logged('forgetting evaluated states'))
}
