import { z } from 'zod'
import type { SessionSummary } from '#shared/chat'
import { call, id, profile, session, text } from '#shared/lib/call.ts'
import { EXPORT_FORMATS, ORIGINS, type Found, type Passage } from './types.ts'

const origin = z.enum(ORIGINS)

export const SEARCH_CALLS = {
  'sessions.list': call<SessionSummary[]>()(profile),
  /** Newest first; `next` is the first id left out. An unreadable file gives none here, and a warning in Search. */
  'sessions.hermes': call<{ total: number; latest: SessionSummary[]; next?: string }>()(profile),
  'sessions.rename': call()({ ...session, title: text }),
  'sessions.delete': call()(session),
  /** Asks where to save it. Answers with the file's name, or null if the user cancelled. */
  'sessions.export': call<string | null>()({
    ...session,
    origin: origin.optional(),
    format: z.enum(EXPORT_FORMATS),
  }),
  /** Answers with null if a newer search took its place. */
  'search.find': call<Found | null>()({
    ...profile,
    text,
    origin: origin.optional(),
    limit: id.min(1),
    sought: text.optional(),
  }),
  'search.preview': call<Passage>()({ ...session, origin, text, around: id.optional(), window: id.min(1) }),
  /** Answers with the id of the new session. */
  'search.continue': call<string>()(session),
}
