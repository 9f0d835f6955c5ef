import { listSessions } from '#core/sessions/store.ts'
import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function searchHandlers(services: Services): HandlersFor<'sessions' | 'search'> {
  const { reads } = inProfile(services)
  return { 'sessions.list': reads((profile) => listSessions(profile)) }
}
