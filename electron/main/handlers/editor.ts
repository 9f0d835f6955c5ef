import type { HandlersFor } from '../router.ts'
import type { Services } from './services.ts'

export function editorHandlers(_services: Services): HandlersFor<'editor'> {
  return {}
}
