// Each `talaria gateway` holds a lock named after its pid, so that its profile is not moved while it runs.
import { ownPath, withLocks, type Profile } from '#core/config'
import { entriesIn, removeFile } from '#core/platform'
import { failure, problemOf } from '#shared/problems'

const FOLDER = 'gateways'
const WAIT_MS = 100

export function asGateway<Value>(profile: Profile, serve: () => Promise<Value>): Promise<Value> {
  const path = ownPath(profile, FOLDER, `${process.pid}.lock`)
  return withLocks(profile, [path], serve).finally(() => removeFile(path))
}

/** Throws if a gateway is running. A killed gateway's lock is free, so it does not count. */
export async function assertNoGateway(profile: Profile): Promise<void> {
  const hurried = { ...profile, host: { ...profile.host, lockTimeoutMs: WAIT_MS } }
  for (const { name } of await entriesIn(ownPath(profile, FOLDER))) {
    const path = ownPath(profile, FOLDER, name)
    await withLocks(hurried, [path], () => Promise.resolve()).catch((error: unknown) => {
      if (problemOf(error).code !== 'lockTimeout') throw error
      throw failure('profileHasGateway', { name: profile.id, pid: name.replace('.lock', ''), path })
    })
  }
}
