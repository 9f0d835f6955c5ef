// What the window remembers for itself. It lives in Electron's userData, never in the Hermes home.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { writeAtomically } from '#core/home/write-file.ts'
import { preferences } from '#shared/ipc/app.ts'
import { DOWNLOADS_DICTIONARIES } from './spelling.ts'
import { ZOOMS } from './window-geometry.ts'

const { theme, keepInTray, startAtLogin, notify, language, spellCheck } = preferences.shape
const schema = z.looseObject({
  theme: theme.catch('system'),
  keepInTray: keepInTray.catch(true),
  startAtLogin: startAtLogin.catch(false),
  notify: notify.catch(true),
  language: language.catch('system'),
  spellCheck: spellCheck.catch(!DOWNLOADS_DICTIONARIES),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  maximized: z.boolean().catch(false),
  zoom: z.literal(ZOOMS).catch(1),
  profile: z.string().optional().catch(undefined),
  /** The pending writes that have had their notification. */
  announced: z.array(z.string()).catch([]),
})
type State = z.infer<typeof schema>

export class SavedState {
  private readonly path = join(app.getPath('userData'), 'window.json')
  private saving = Promise.resolve()
  value: State

  constructor() {
    try {
      this.value = schema.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      this.value = schema.parse({})
    }
  }

  update(changes: Partial<State>): void {
    this.value = { ...this.value, ...changes }
    this.saving = this.saving
      .then(() => writeAtomically(this.path, JSON.stringify(this.value, null, 2)))
      .catch((error: unknown) => console.error(error))
  }

  saved(): Promise<void> {
    return this.saving
  }
}
