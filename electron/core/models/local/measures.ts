// Token counts of recent prefixes. They spare a new process from loading the model's vocabulary before the model.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { Host } from '#core/config'
import { ifAbsent, userFolder, writeAtomically } from '#core/platform'
import { parseJson } from '#shared/lib'
import { logged } from '#shared/problems'
import type { Measure } from './protocol.ts'

const KEPT = 200
const stored = z.array(
  z.tuple([z.string(), z.object({ window: z.int().positive(), tokens: z.int().min(0) })]),
)

export const measuresPath = (host: Host) => join(userFolder(host, 'cache'), 'token-counts.json')

/** In-memory copy of the counts, which also works when the cache folder is read-only. */
const remembered = new WeakMap<Host, Map<string, Measure>>()

/** A missing or damaged file holds none. */
async function storedMeasures(host: Host): Promise<[string, Measure][]> {
  const text = await readFile(measuresPath(host), 'utf8').catch(ifAbsent(''))
  return stored.safeParse(parseJson(text)).data ?? []
}

/** Merges new counts with those in memory and those that other processes have stored. */
async function remember(host: Host, fresh: [string, Measure][] = []): Promise<Map<string, Measure>> {
  const onDisk = await storedMeasures(host)
  const all = new Map([...onDisk, ...(remembered.get(host) ?? []), ...fresh])
  const latest = new Map([...all].slice(-KEPT))
  remembered.set(host, latest)
  return latest
}

export async function knownMeasure(host: Host, key: string): Promise<Measure | undefined> {
  return remembered.get(host)?.get(key) ?? (await remember(host)).get(key)
}

/** A failure to store is only logged, since the next process can count again. */
export async function keepMeasures(host: Host, fresh: [string, Measure][]): Promise<void> {
  const text = JSON.stringify([...(await remember(host, fresh))])
  await writeAtomically(measuresPath(host), text, { mode: 0o600 }).catch(logged('storing token counts'))
}
