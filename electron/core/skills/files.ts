import { readdir } from 'node:fs/promises'
import { join, posix, relative } from 'node:path'
import { ifAbsent, isInside, readText, resolveLinks, slashed } from '#core/platform'
import { compareText, normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import { SKILL_FILE, SUPPORT_FOLDERS } from './layout.ts'

/** A path inside a skill, with forward slashes. It throws if the path would leave the folder. */
export function cleanSkillPath(asked: string): string {
  const path = asked.trim().replaceAll('\\', '/')
  const escapes = path.startsWith('/') || path.split('/').includes('..') || /[:\p{Cc}]/u.test(path)
  if (!path || escapes || path.endsWith('/')) throw failure('skillPathOutside', { file: asked })
  return posix.normalize(path)
}

/** The file's place on disk. A link inside the skill may not lead out of it, except SKILL.md itself. */
export async function locateSkillFile(dir: string, file: string): Promise<string> {
  const path = join(dir, file)
  if (file !== SKILL_FILE && !isInside(await resolveLinks(dir), await resolveLinks(path))) {
    throw failure('skillPathOutside', { file })
  }
  return path
}

export async function readSkillFile(dir: string, asked = SKILL_FILE): Promise<string> {
  const file = cleanSkillPath(asked)
  const read = await readText(await locateSkillFile(dir, file))
  if (!read) throw failure('skillFileMissing', { file })
  return normalizeNewlines(read.text)
}

/** Every file and link under a folder, relative to it and sorted. Links are not followed. */
export async function listFiles(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true })
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => slashed(relative(dir, join(entry.parentPath, entry.name))))
    .toSorted(compareText)
}

export async function listSupportFiles(dir: string): Promise<string[]> {
  const lists = await Promise.all(
    SUPPORT_FOLDERS.map(async (folder) => {
      const files = await listFiles(join(dir, folder)).catch(ifAbsent([]))
      return files.map((file) => `${folder}/${file}`)
    }),
  )
  return lists.flat().filter((file) => !/(^|\/)(\.|__pycache__\/|node_modules\/)/.test(file))
}
