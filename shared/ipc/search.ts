import type { SessionSummary } from '../chat.ts'
import { call, profile } from './call.ts'

export const SEARCH_CALLS = {
  'sessions.list': call<SessionSummary[]>()(profile),
}
