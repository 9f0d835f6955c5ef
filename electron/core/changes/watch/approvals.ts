// A command may not add, change or remove a write that waits for the user.
import { relative } from 'node:path'
import type { Profile } from '#core/config'
import { removeFile, sameBytes, slashed, writeAtomically } from '#core/platform'
import { problem, type Problem } from '#shared/problems'
import { reject } from '../decide.ts'
import { readQueue, type PendingRecord } from '../queue.ts'
import { pendingIds } from '../record/claims.ts'
import { storedRejections } from '../record/rejections.ts'

export async function watchApprovals(profile: Profile) {
  const byPath = async () => new Map((await readQueue(profile)).map((record) => [record.path, record]))
  const wasRejected = new Set((await storedRejections(profile)).map(({ pendingId }) => pendingId))
  let known = await byPath()

  return {
    async putBack(): Promise<Problem[]> {
      const now = await byPath()
      const added = [...now.values()].filter(({ path }) => !known.has(path))
      const altered = [...known.values()].filter(
        ({ path, bytes, unread }) => !unread && !sameBytes(bytes, now.get(path)?.bytes ?? null),
      )
      if (added.length + altered.length === 0) return []

      const { queued, approved, rejected } = await pendingIds(profile)
      const harmed = altered.filter(
        ({ id, path }) => now.has(path) || ![...approved, ...rejected].includes(id),
      )
      for (const { path, bytes } of harmed)
        await removeFile(path).then(() => writeAtomically(path, bytes, { mode: 0o600 }))
      // These are rejected, not deleted: one may be Hermes's, and a rejection can be taken back.
      const planted = added.filter(({ id }) => !queued.includes(id) && !wasRejected.has(id))
      for (const { subsystem, id } of planted) await reject(profile, subsystem, [id])
      known = await byPath()
      const fileOf = ({ path }: PendingRecord) => ({ file: slashed(relative(profile.dir, path)) })
      return [
        ...harmed.map((record) => problem('settingsRestored', fileOf(record))),
        ...planted.map((record) => problem('recordPlanted', fileOf(record))),
      ]
    },
  }
}
