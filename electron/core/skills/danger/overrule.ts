// The user may overrule the scan for one exact text. Settings hold its digest, and are never the agent's to change.
import { join } from 'node:path'
import type { Settings } from '#core/config'
import { readBytes, sha256 } from '#core/platform'
import { compareText, LIMITS } from '#shared/lib'
import type { SkillFinding } from '#shared/skills'

export const isOverruled = ({ config }: Settings, digest: string | undefined) =>
  digest !== undefined && Object.values(config.talaria.overruled).includes(digest)

/** The files that make a skill dangerous. None if a finding is about something that nobody could read. */
export function flaggedFiles(findings: readonly SkillFinding[]): string[] {
  const grave = findings.filter(({ severity }) => severity === 'critical')
  return grave.every(({ line }) => line > 0) ? [...new Set(grave.map(({ file }) => file))] : []
}

export function digestOfFiles(files: readonly { file: string; bytes: Uint8Array }[]): string | undefined {
  const listing = files.map(({ file, bytes }) => `${file}\0${sha256(bytes)}`).toSorted(compareText)
  return files.length > 0 ? sha256(listing.join('\0')) : undefined
}

export function readFlagged(dir: string, findings: readonly SkillFinding[]) {
  return Promise.all(
    flaggedFiles(findings).map(async (file) => ({
      file,
      bytes: (await readBytes(join(dir, file), LIMITS.skillFolderBytes)) ?? new Uint8Array(),
    })),
  )
}
