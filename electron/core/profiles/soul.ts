import { diffArrays } from 'diff'
import { LIMITS } from '#shared/limits.ts'
import { failure } from '#shared/problem.ts'
import type { Soul } from '#shared/profiles.ts'
import { lineEndOf, normalizeNewlines } from '#shared/text.ts'
import { decodeOrFail, encodeText } from '../home/encoding.ts'
import { sha256 } from '../home/hash.ts'
import type { Profile } from '../home/host.ts'
import { soulPath } from '../home/paths.ts'
import { assertProfileExists } from '../home/profile-folder.ts'
import { readBytes } from '../home/read-file.ts'
import { writeAtomically } from '../home/write-file.ts'

const MAX_DIFF_EDITS = 1000

async function load(path: string) {
  const bytes = (await readBytes(path)) ?? new Uint8Array()
  return { ...decodeOrFail(bytes, path), version: sha256(bytes) }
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
  const bytes = encodeText(withLineEndsOf(file.text, normalizeNewlines(text)), file)
  if (bytes.length > LIMITS.fileBytes)
    throw failure('fileTooLarge', { path, bytes: bytes.length, mebibytes: LIMITS.fileBytes / 2 ** 20 })
  await writeAtomically(path, bytes, { beforeRename: () => unchanged().then(() => undefined) })
  return { text: normalizeNewlines(text), version: sha256(bytes) }
}

/** A line that stays keeps its own end, and a new one gets the file's. */
function withLineEndsOf(before: string, text: string): string {
  const linesOf = (whole: string) => whole.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []
  const end = lineEndOf(before)
  const old = linesOf(before)
  const parts = diffArrays(old.map(normalizeNewlines), linesOf(text), { maxEditLength: MAX_DIFF_EDITS })
  if (!parts) return text.replaceAll('\n', end)
  return parts
    .map(({ added, removed, value }) => {
      if (added) return value.join('').replaceAll('\n', end)
      const lines = old.splice(0, value.length)
      return removed ? '' : lines.join('')
    })
    .join('')
}
