// Token counts of recent prefixes. They spare a new process from loading the model's vocabulary before the model.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { parseJson } from '#shared/values.ts'
import type { Host } from '../home/host.ts'
import { userFolder } from '../home/user-folders.ts'
import { writeAtomically } from '../home/write-file.ts'
import type { Measure } from './protocol.ts'

const KEPT = 200
const stored = z.array(
  z.tuple([z.string(), z.object({ window: z.int().positive(), tokens: z.int().min(0) })]),
)

export const measuresPath = (host: Host) => join(userFolder(host, 'cache'), 'token-counts.json')

/** A missing or damaged file holds none. */
export async function knownMeasures(host: Host): Promise<Map<string, Measure>> {
  const text = await readFile(measuresPath(host), 'utf8').catch(() => '')
  return new Map(stored.safeParse(parseJson(text)).data)
}

/** What cannot be kept is only counted again. */
export async function keepMeasures(host: Host, measures: Map<string, Measure>): Promise<void> {
  const text = JSON.stringify([...measures].slice(-KEPT))
  await writeAtomically(measuresPath(host), text, { mode: 0o600 }).catch(() => undefined)
}
