// What the window remembers for itself. It lives in Electron's userData, never in the Hermes home.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { writeAtomically } from '#core/home/write-file.ts'
import { preferences } from '#shared/ipc/app.ts'

const { theme, keepInTray, startAtLogin, notify } = preferences.shape
const schema = z.looseObject({
  theme: theme.catch('system'),
  keepInTray: keepInTray.catch(true),
  startAtLogin: startAtLogin.catch(false),
  notify: notify.catch(true),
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
