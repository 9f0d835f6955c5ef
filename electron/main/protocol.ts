import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'
import { ignoreMissing, isInside } from '#core/platform'

const SCHEME = 'talaria'
export const APP_URL = `${SCHEME}://app/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the built page under a scheme of its own, which unlike file:// reaches nothing else on disk. */
export function servePage(): void {
  const root = join(app.getAppPath(), 'out', 'renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(root, new URL(url).pathname)
    const type = TYPES[extname(path)]
    const body = type && isInside(root, path) && (await readFile(path).catch(ignoreMissing))
    if (!body) return Response.error()
    return new Response(body, {
      headers: { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY },
    })
  })
  session.defaultSession.setPermissionRequestHandler((_page, _permission, grant) => grant(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
}
