import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function telegramHandlers(_services: Services): HandlersFor<'telegram'> {
  return {}
}
