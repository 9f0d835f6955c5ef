// A snapshot of a skill's files, so that a result belongs to exactly the bytes that were run.
import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { cannotRead, ifAbsent, isInside, readBytes, sha256 } from '#core/platform'
import { CHECKS_FILE } from '#shared/checks'
import { compareText, LIMITS } from '#shared/lib'
import { failure } from '#shared/problems'
import { SKILL_FILE, SKIPPED_FOLDERS } from '../layout.ts'

export interface SkillCopy {
  name: string
  /** Where the skill is, or for a draft would be. */
  dir: string
  /** By their paths in the skill, with forward slashes. */
  files: Map<string, { bytes: Uint8Array; mode?: number }>
}

/** The checks, and an editor's backup of them. */
export const isChecksFile = (file: string) => /^assets\/[.#]?checks\.ya?ml/i.test(file)

const isJunk = (name: string) => SKIPPED_FOLDERS.has(name) || name === '.DS_Store' || name === '.env'

export async function copySkill({ name, dir }: { name: string; dir: string }): Promise<SkillCopy> {
  const files: SkillCopy['files'] = new Map()
  const root = await realpath(dir).catch(cannotRead(dir))
  let room = LIMITS.skillFolderBytes

  async function add(file: string, above: string[]): Promise<void> {
    const path = join(dir, file)
    const real = await realpath(path).catch(ifAbsent())
    if (real === undefined || above.includes(real)) return
    // As when a skill is read, only SKILL.md may be a link out of it.
    if (!isInside(root, real) && file !== SKILL_FILE) {
      if (`${CHECKS_FILE}/`.startsWith(`${file}/`)) throw failure('skillPathOutside', { file })
      return
    }
    const stats = await stat(real)
    if (stats.isDirectory() && above.length <= LIMITS.folderLevels) {
      for (const entry of await readdir(real))
        if (!isJunk(entry)) await add(file ? `${file}/${entry}` : entry, [...above, real])
    } else if (stats.isFile() && (real !== join(root, CHECKS_FILE) || file === CHECKS_FILE)) {
      if ((room -= stats.size) < 0)
        throw failure('skillTooLargeToTest', {
          name: basename(dir),
          mebibytes: LIMITS.skillFolderBytes / 2 ** 20,
        })
      const bytes = await readBytes(path, LIMITS.skillFolderBytes)
      if (bytes) files.set(file, { bytes, mode: stats.mode & 0o777 })
    }
  }
  await add('', []).catch(cannotRead(dir))
  return { name, dir, files }
}

export function hashOf({ files }: SkillCopy): string {
  const listing = [...files].map(([file, { bytes }]) => `${file}\0${sha256(bytes)}`)
  return sha256(listing.toSorted(compareText).join('\0'))
}
