import { z } from 'zod'
import type { Saved } from '#shared/changes'
import { call, name, profile } from '#shared/lib/call.ts'
import type { CuratorReport, CuratorStatus } from './types.ts'

export const CURATOR_CALLS = {
  'curator.status': call<CuratorStatus>()(profile),
  'curator.dryRun': call<CuratorReport>()(profile),
  /** `confirmed` are the names that the dry run showed for the archive. No other is archived. */
  'curator.run': call<CuratorReport>()({ ...profile, confirmed: z.array(name) }),
  'curator.setPaused': call()({ ...profile, paused: z.boolean() }),
  'curator.keep': call()({ ...profile, key: name }),
  'curator.archive': call<Saved>()({ ...profile, key: name }),
  'curator.restore': call<Saved>()({ ...profile, folder: name }),
}
