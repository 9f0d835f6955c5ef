import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function installHandlers(_services: Services): HandlersFor<'install'> {
  return {}
}
