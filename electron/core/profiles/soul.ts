import { failure } from '#shared/problem.ts'
import type { Soul } from '#shared/profiles.ts'
import { normalizeNewlines } from '#shared/text.ts'
import { decodeOrFail } from '../home/encoding.ts'
import { sha256 } from '../home/hash.ts'
import type { Profile } from '../home/host.ts'
import { withText } from '../home/line-ends.ts'
import { soulPath } from '../home/paths.ts'
import { assertProfileExists } from '../home/profile-folder.ts'
import { checkSize, readBytes } from '../home/read-file.ts'
import { writeAtomically } from '../home/write-file.ts'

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
