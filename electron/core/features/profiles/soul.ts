import { writeAsUser } from '#core/changes'
import { soulFile, soulPath, type Profile } from '#core/config'
import { checkSize, decodeOrFail, onProblem, readBytes, readState, sha256, withText } from '#core/platform'
import { normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import type { Soul } from '#shared/profiles'

async function load(path: string) {
  const bytes = (await readBytes(path)) ?? new Uint8Array()
  return { bytes, text: decodeOrFail(bytes, path).text, version: sha256(bytes) }
}

export async function readSoul(profile: Profile): Promise<Soul> {
  const { text, version } = await load(soulPath(profile))
  return { text: normalizeNewlines(text), version }
}

/** Refuses if the file is no longer the version that the edit began from. */
export async function saveSoul(profile: Profile, { text, version }: Soul): Promise<Soul> {
  const place = soulFile(profile)
  const changed = () => failure('soulChanged', { path: place.path })
  const before = await readState(place.path)
  const old = before?.bytes ?? new Uint8Array()
  if (sha256(old) !== version) throw changed()
  const bytes = withText(old, place.path, text)
  checkSize(place.path, bytes.length)
  await writeAsUser(profile, [{ kind: 'files', edits: [{ ...place, before, after: { bytes } }] }]).catch(
    onProblem('laterEditCollides', () => Promise.reject(changed())),
  )
  return readSoul(profile)
}
