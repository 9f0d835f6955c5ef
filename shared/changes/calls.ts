import { z } from 'zod'
import { acknowledged, call, id, name, profile, text } from '#shared/lib/call.ts'
import type { Result } from '#shared/problems'
import {
  SUBSYSTEMS,
  type FileDiff,
  type HistoryEntry,
  type Inbox,
  type PendingDetail,
  type Rejection,
  type Saved,
} from './types.ts'

export const subsystem = { ...profile, subsystem: z.enum(SUBSYSTEMS) }
const pending = { ...subsystem, id: name }

export const CHANGES_CALLS = {
  'history.list': call<HistoryEntry[]>()(subsystem),
  'history.diff': call<FileDiff[]>()({ ...profile, id }),
  'history.undo': call<Saved>()({ ...profile, id }),

  'inbox.list': call<Inbox>()({}),
  'inbox.detail': call<PendingDetail>()(pending),
  'inbox.approve': call<Result<Saved>[]>()({ items: z.array(z.object({ ...pending, digest: name })) }),
  'inbox.approveRevised': call<Saved>()({
    ...pending,
    basis: name,
    files: z.array(z.union([text, z.boolean()])),
    acknowledged,
  }),
  'inbox.reject': call<Rejection[]>()({ items: z.array(z.object(pending)) }),
  'inbox.rejections': call<Rejection[]>()({}),
  'inbox.takeBack': call()({ items: z.array(z.object({ ...profile, id })) }),
}
