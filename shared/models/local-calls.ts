import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import type { Problem } from '#shared/problems'
import type { Download, LocalOverview, LocalServer } from './local.ts'

/** `file` is a name in the models folder. Any other file comes from the system's picker. */
export const LOCAL_CALLS = {
  'local.overview': call<LocalOverview>()(profile),
  'local.downloads': call<Download[]>()({}),
  /** Answers once it has started. */
  'local.download': call()({ ...profile, source: name }),
  /** Keeps what has arrived. For a download that has failed, it forgets the failure. */
  'local.cancel': call()({ file: name }),
  'local.use': call()({ ...profile, file: name }),
  'local.pick': call()(profile),
  'local.leave': call()(profile),
  'local.remove': call()({ file: name }),
  'local.clearCache': call()({}),
  'local.find': call<LocalServer[]>()(profile),
  /** The window of a session's built-in model, or else of the profile's. */
  'local.window': call<number | null>()({ ...profile, sessionId: name.optional() }),
  /** Why the new chat could not start. `draft` is the prefix's hash, so that a changed draft is checked again. */
  'local.misfit': call<Problem | null>()({ ...profile, draft: name, skills: z.array(name) }),
}

export interface LocalEvents {
  'local.downloads': Download[]
  /** `inUse` if the profile had no working model, and so has taken this one. */
  'local.downloaded': { profile: string; file: string; inUse: boolean }
}
