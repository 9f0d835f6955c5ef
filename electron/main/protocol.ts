import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'
import { isInside } from '#core/home/file-state.ts'

const SCHEME = 'talaria'
export const APP_URL = `${SCHEME}://app/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/**
 * Serves the built page under a scheme of its own, which unlike file:// reaches nothing else on disk.
 * Resolves once the page has its script, and so has work of its own to get on with.
 */
export function servePage(): Promise<void> {
  const { promise: served, resolve } = Promise.withResolvers<void>()
  const root = join(app.getAppPath(), 'out', 'renderer')
  protocol.handle(SCHEME, ({ url }) => {
    const path = join(root, new URL(url).pathname)
    const type = TYPES[extname(path)]
    const body = type && isInside(root, path) ? read(path) : undefined
    if (!body || !type) return new Response(null, { status: 404 })
    if (type === TYPES['.js']) setTimeout(resolve, 10)
    return new Response(body, {
      headers: { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY },
    })
  })
  session.defaultSession.setPermissionRequestHandler((_page, _permission, grant) => grant(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
  return served
}

function read(path: string) {
  try {
    return readFileSync(path)
  } catch {
    return undefined
  }
}
