// What takes space in a profile, and the clearing of what is old. Nothing is cleared unasked.
import { glob, lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { countChangesBefore, dropChangesBefore } from '#core/changes'
import type { Profile } from '#core/config'
import { modelsDir, statesDir } from '#core/models'
import { ifAbsent } from '#core/platform'
import { listSessions } from '#core/sessions'
import { STORAGE_KINDS, type Cleared, type Storage, type StorageKind } from '#shared/config'
import { DAY_MS } from '#shared/lib'
import { deleteSessions } from './erase.ts'
import { giveBackSpace } from './shrink.ts'

/** `**` alone passes over hidden names, such as the skills' archive. */
const allIn = (folder: string) => [`${folder}/**`, `${folder}/**/.*`, `${folder}/**/.*/**`]

const placesOf = ({ dir, host }: Profile): Record<StorageKind, Record<string, string[]>> => ({
  sessions: { [dir]: ['talaria/{sessions,search,rules}.db*', ...allIn('talaria/output')] },
  history: { [dir]: ['talaria/history.db*'] },
  putBack: { [dir]: allIn('talaria/put-back') },
  knowledge: { [dir]: ['memories', 'talaria/notes', 'skills'].flatMap(allIn) },
  hermes: { [dir]: ['state.db*'] },
  other: { [dir]: ['talaria', 'pending', 'cron'].flatMap(allIn) },
  models: { [modelsDir(host)]: ['*.gguf', '*.gguf.part'], [statesDir(host)]: ['**'] },
})

/** A file counts for the first kind that names it, so `other` takes what is left. */
async function partsOf(profile: Profile): Promise<Storage['parts']> {
  const counted = new Set<string>()
  const parts = STORAGE_KINDS.map((kind) => ({ kind, bytes: 0 }))
  for (const part of parts) {
    for (const [cwd, patterns] of Object.entries(placesOf(profile)[part.kind])) {
      for await (const name of glob(patterns, { cwd })) {
        const path = join(cwd, name)
        const stats = counted.has(path) ? undefined : await lstat(path).catch(ifAbsent())
        counted.add(path)
        part.bytes += stats?.isFile() ? stats.size : 0
      }
    }
  }
  return parts
}

const cutoffOf = (profile: Profile, days: number) => profile.host.now() - days * DAY_MS

async function oldSessions(profile: Profile, days: number): Promise<string[]> {
  return (await listSessions(profile))
    .filter(({ updatedAt }) => updatedAt < cutoffOf(profile, days))
    .map(({ id }) => id)
}

export async function storageOf(profile: Profile, days: number): Promise<Storage> {
  return {
    parts: await partsOf(profile),
    old: {
      sessions: (await oldSessions(profile, days)).length,
      history: await countChangesBefore(profile, cutoffOf(profile, days)),
    },
  }
}

export async function clearHistory(profile: Profile, days: number): Promise<Cleared> {
  const cutoff = cutoffOf(profile, days)
  const deleted = await countChangesBefore(profile, cutoff)
  await dropChangesBefore(profile, cutoff)
  await giveBackSpace(profile, 'history.db')
  return { deleted, kept: 0 }
}

/** The sessions that are open in this process. */
interface OpenSessions {
  isRunning(id: string): boolean
  close(id: string): Promise<unknown>
}

export async function clearSessions(profile: Profile, days: number, open: OpenSessions): Promise<Cleared> {
  const old = await oldSessions(profile, days)
  const idle = old.filter((id) => !open.isRunning(id))
  await Promise.all(idle.map((id) => open.close(id)))
  await deleteSessions(profile, idle)
  return { deleted: idle.length, kept: old.length - idle.length }
}
