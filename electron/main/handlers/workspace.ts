import type { HandlersFor } from '../router.ts'
import { inProfile, type Services } from './services.ts'

export function workspaceHandlers(services: Services): HandlersFor<'workspace'> {
  const { reads } = inProfile(services)
  return { 'workspace.question': reads(() => undefined) }
}
