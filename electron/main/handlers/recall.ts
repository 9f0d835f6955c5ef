import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function recallHandlers(_services: Services): HandlersFor<'recall'> {
  return {}
}
