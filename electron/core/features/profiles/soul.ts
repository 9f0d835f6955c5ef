import { assertProfileExists, soulPath, type Profile } from '#core/config'
import { checkSize, decodeOrFail, readBytes, sha256, withText, writeAtomically } from '#core/platform'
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
  await assertProfileExists(profile)
  const path = soulPath(profile)
  async function unchanged() {
    const current = await load(path)
    if (current.version !== version) throw failure('soulChanged', { path })
    return current
  }
  const file = await unchanged()
  const bytes = withText(file.bytes, path, text)
  checkSize(path, bytes.length)
  await writeAtomically(path, bytes, { beforeRename: () => unchanged().then(() => undefined) })
  return { text: normalizeNewlines(text), version: sha256(bytes) }
}
