import type { HandlerGroups } from '../router.ts'
import type { Services } from './services.ts'

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined
  return () => (made ??= make())
}

/** A feature's code is loaded at its first call, so the window does not wait for what it has not asked for. */
export function handlersOf(services: Services): HandlerGroups {
  const chat = once(async () => (await import('./chat.ts')).chatHandlers(services))
  const memory = once(async () => (await import('./memory.ts')).memoryHandlers(services))
  const search = once(async () => (await import('./search.ts')).searchHandlers(services))
  return {
    api: once(async () => (await import('./api.ts')).apiHandlers(services)),
    app: once(async () => (await import('./app.ts')).appHandlers(services)),
    chat,
    session: chat,
    checks: once(async () => (await import('./checks.ts')).checksHandlers(services)),
    curator: once(async () => (await import('./curator.ts')).curatorHandlers(services)),
    editor: once(async () => (await import('./editor.ts')).editorHandlers(services)),
    gateway: once(async () => (await import('./gateway.ts')).gatewayHandlers(services)),
    inbox: once(async () => (await import('./inbox.ts')).inboxHandlers(services)),
    install: once(async () => (await import('./install.ts')).installHandlers(services)),
    local: once(async () => (await import('./local.ts')).localHandlers(services)),
    memory,
    history: memory,
    model: once(async () => (await import('./models.ts')).modelHandlers(services)),
    profile: once(async () => (await import('./profile.ts')).profileHandlers(services)),
    recall: once(async () => (await import('./external-memory.ts')).externalMemoryHandlers(services)),
    schedules: once(async () => (await import('./schedules.ts')).schedulesHandlers(services)),
    search,
    sessions: search,
    settings: once(async () => (await import('./settings.ts')).settingsHandlers(services)),
    skills: once(async () => (await import('./skills.ts')).skillHandlers(services)),
    telegram: once(async () => (await import('./telegram.ts')).telegramHandlers(services)),
    workspace: once(async () => (await import('./workspace.ts')).workspaceHandlers(services)),
  }
}
