import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'
import { isInside } from '#core/platform'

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

const FILE_NOT_FOUND = -6

/** Serves the built page under a scheme of its own, which unlike file:// reaches nothing else on disk. */
export function servePage(): void {
  const root = join(app.getAppPath(), 'out', 'renderer')
  // Not `protocol.handle`: that loads Node's whole fetch, which delays the window by a tenth of a second.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    const path = join(root, new URL(url).pathname)
    const mimeType = TYPES[extname(path)]
    const data = mimeType && isInside(root, path) ? read(path) : undefined
    answer(
      data
        ? { data, mimeType, charset: 'utf-8', headers: { 'content-security-policy': POLICY } }
        : { error: FILE_NOT_FOUND },
    )
  })
  session.defaultSession.setPermissionRequestHandler((_page, _permission, grant) => grant(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
}

function read(path: string) {
  try {
    return readFileSync(path)
  } catch {
    return undefined
  }
}
