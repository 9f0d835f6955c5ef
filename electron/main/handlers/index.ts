import type { HandlerGroups } from '../router.ts'
import type { Services } from './services.ts'

/** A feature's code is loaded at its first call, so the window does not wait for what it has not asked for. */
export function handlersOf(services: Services): HandlerGroups {
  function lazy<Group>(load: () => Promise<{ handlers(services: Services): Group }>) {
    let made: Promise<Group> | undefined
    return () => (made ??= load().then((feature) => feature.handlers(services)))
  }

  const chat = lazy(() => import('./chat.ts'))
  const memory = lazy(() => import('./memory.ts'))
  const tools = lazy(() => import('./tools.ts'))
  const search = lazy(() => import('./search.ts'))
  return {
    api: lazy(() => import('./api.ts')),
    app: lazy(() => import('./app.ts')),
    chat,
    session: chat,
    checks: lazy(() => import('./checks.ts')),
    curator: lazy(() => import('./curator.ts')),
    editor: lazy(() => import('./editor.ts')),
    gateway: lazy(() => import('./gateway.ts')),
    inbox: lazy(() => import('./inbox.ts')),
    install: lazy(() => import('./install.ts')),
    local: lazy(() => import('./local.ts')),
    mcp: tools,
    web: tools,
    memory,
    history: memory,
    model: lazy(() => import('./models.ts')),
    profile: lazy(() => import('./profile.ts')),
    recall: lazy(() => import('./external-memory.ts')),
    rules: lazy(() => import('./rules.ts')),
    schedules: lazy(() => import('./schedules.ts')),
    search,
    sessions: search,
    settings: lazy(() => import('./settings.ts')),
    skills: lazy(() => import('./skills.ts')),
    telegram: lazy(() => import('./telegram.ts')),
    workspace: lazy(() => import('./workspace.ts')),
  }
}
