import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function curatorHandlers(_services: Services): HandlersFor<'curator'> {
  return {}
}
