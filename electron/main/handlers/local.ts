import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function localHandlers(_services: Services): HandlersFor<'local'> {
  return {}
}
