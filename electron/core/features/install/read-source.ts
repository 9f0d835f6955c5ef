import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { defineTask, readBytesSync, readFailure } from '#core/platform'
import {
  readHeader,
  scanSkillFile,
  sizeFindings,
  SKILL_FILE,
  SKIPPED_FOLDERS,
  SUPPORT_FOLDERS,
  unreadable,
  walkSkill,
} from '#core/skills'
import type { OfferedSkill } from '#shared/install'
import { compareText, LIMITS } from '#shared/lib'
import { failure } from '#shared/problems'
import { gravestFirst, type SkillFinding } from '#shared/skills'
import { isEnvFile } from './ignored.ts'

export interface SourceFile {
  file: string
  bytes: Uint8Array
  executable: boolean
}

export interface SkillContents {
  files: SourceFile[]
  findings: SkillFinding[]
  /** The files and folders of a working copy that are no part of the skill. */
  ignored: string[]
}

/** Version control, caches and dependencies are no part of a skill. */
export const LEFT_OUT: ReadonlySet<string> = new Set([...SKIPPED_FOLDERS, '.DS_Store'])
const MOST_FOLDERS = 20_000

/** Finds the skills in a tree. It follows no links, because the tree is untrusted. */
export const findOffered = defineTask('findOffered', (root: string, rootName: string) => {
  const skills: OfferedSkill[] = []
  const trails: string[][] = [[]]
  for (const trail of trails) {
    if (trails.length > MOST_FOLDERS) throw failure('installTooWide', { path: root, limit: MOST_FOLDERS })
    const dir = join(root, ...trail)
    const entries = entriesOf(dir, trail.length === 0)
    const skillFile = entries.find(({ name }) => name === SKILL_FILE)
    if (skillFile) {
      const folder = trail.at(-1) ?? rootName
      const header = skillFile.isFile() ? headerIn(dir, folder) : undefined
      skills.push({
        path: trail.join('/'),
        name: header?.name ?? folder,
        description: header?.description ?? '',
      })
    }
    for (const entry of trail.length < LIMITS.folderLevels ? entries : []) {
      const { name } = entry
      const skipped =
        (LEFT_OUT.has(name) && name !== '.github') || (skillFile && SUPPORT_FOLDERS.includes(name))
      if (entry.isDirectory() && !skipped) trails.push([...trail, name])
    }
  }
  return skills.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path))
})

function entriesOf(dir: string, isRoot: boolean) {
  try {
    return readdirSync(dir, { withFileTypes: true })
  } catch (error) {
    if (isRoot) throw readFailure(dir, error)
    return []
  }
}

function headerIn(dir: string, folder: string) {
  try {
    const path = join(dir, SKILL_FILE)
    return readHeader(readBytesSync(path) ?? new Uint8Array(), path, folder)
  } catch {
    // A skill that cannot be read is still offered, and its preview says what is wrong.
    return undefined
  }
}

/**
 * Reads each file once, so that the bytes that are scanned are those that are shown and written.
 * `gitIgnored` is given for a local folder only: all of a clone was published.
 */
export const readOffered = defineTask('readOffered', (dir: string, gitIgnored?: string[]): SkillContents => {
  const ignored: string[] = []
  const unwanted = new Set(gitIgnored)
  const { files: walked, findings } = walkSkill(dir, (name, file) => {
    if (LEFT_OUT.has(name)) return true
    const isIgnored = gitIgnored !== undefined && (unwanted.has(file) || isEnvFile(file))
    if (isIgnored) ignored.push(file)
    return isIgnored
  })
  const files: SourceFile[] = []
  for (const { file, path, stats } of walked) {
    try {
      const bytes = readBytesSync(path, file === SKILL_FILE ? LIMITS.fileBytes : LIMITS.skillFolderBytes)
      if (!bytes) throw failure('skillFileMissing', { file })
      files.push({ file, bytes, executable: (stats.mode & 0o100n) !== 0n })
      findings.push(...scanSkillFile(file, bytes))
    } catch (error) {
      findings.push(unreadable(file, path, error))
    }
  }
  const sizes = files.map(({ bytes }) => bytes.length)
  return { files, ignored, findings: gravestFirst([...findings, ...sizeFindings(sizes)]) }
})
