import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function apiHandlers(_services: Services): HandlersFor<'api'> {
  return {}
}
