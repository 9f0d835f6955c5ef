import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function schedulesHandlers(_services: Services): HandlersFor<'schedules'> {
  return {}
}
