import {
  checkSize,
  decodeOrFail,
  encodeText,
  PLAIN_UTF8,
  readBytes,
  sameBytes,
  setDotenv,
  setYaml,
  unsetDotenv,
  unsetYaml,
  writeAtomically,
} from '#core/platform'
import { valueAt, type Json } from '#shared/lib'
import { failure, Failure } from '#shared/problems'
import { parseConfig } from './file.ts'
import type { Profile } from './host.ts'
import { withLocks } from './lock.ts'
import { noteOwnEdit } from './own-edits.ts'
import { configLockPath, configPath, envPath } from './paths.ts'

/** A key and its new value; undefined removes the key. */
export type ConfigEdit = [path: readonly string[], value: Json | undefined]

const ATTEMPTS = 5

/** `decide` gets the current values, and runs again if Hermes changes the file meanwhile. */
export function editConfig(
  profile: Profile,
  decide: (values: Record<string, unknown>) => ConfigEdit[],
): Promise<boolean> {
  const path = configPath(profile)
  return editInPlace(profile, path, (text) => decide(parseConfig(text, path)).reduce(applyEdit, text))
}

export function editEnv(profile: Profile, name: string, value: string | undefined): Promise<boolean> {
  return editInPlace(profile, envPath(profile), (text) =>
    value === undefined ? unsetDotenv(text, name) : setDotenv(text, name, value),
  )
}

function applyEdit(text: string, [path, value]: ConfigEdit): string {
  if (value === undefined) return unsetYaml(text, path)
  // `model: some-name` is short for `model: {default: some-name}`.
  const bareModel = path[0] === 'model' && path.length > 1 && valueAt(parseConfig(text, ''), ['model'])
  const expanded = typeof bareModel === 'string' ? setYaml(text, ['model'], { default: bareModel }) : text
  return setYaml(expanded, path, value)
}

/** Resolves to whether the file changed. */
export function editInPlace(
  profile: Profile,
  path: string,
  edit: (text: string) => string,
): Promise<boolean> {
  // Hermes does not lock these files. Our lock orders our own writers; the comparison catches Hermes.
  return withLocks(profile, [configLockPath(profile)], async () => {
    for (let attempt = 1; ; attempt++) {
      const bytes = await readBytes(path)
      const file = bytes ? decodeOrFail(bytes, path) : { ...PLAIN_UTF8, text: '' }
      const edited = edit(file.text)
      if (edited === file.text) return false
      const after = encodeText(edited, file)
      // A file past the size limit could not be read again, and so not be fixed from here.
      checkSize(path, after.length)
      try {
        await writeAtomically(path, after, {
          mode: 0o600,
          async beforeRename() {
            if (!sameBytes(await readBytes(path), bytes)) throw failure('fileChanged', { path })
          },
        })
        await noteOwnEdit(profile, { path, before: bytes, after })
        return true
      } catch (error) {
        const raced = error instanceof Failure && error.problem.code === 'fileChanged'
        if (!raced || attempt === ATTEMPTS) throw error
      }
    }
  })
}
