import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function checksHandlers(_services: Services): HandlersFor<'checks'> {
  return {}
}
