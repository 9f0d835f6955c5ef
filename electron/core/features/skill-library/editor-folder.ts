import { lstat, readdir, readlink } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { watch } from 'chokidar'
import { catchUp, changesUnder } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import {
  decodeOrFail,
  ifAbsent,
  ignoreMissing,
  readBytes,
  readFailure,
  sha256,
  type Watcher,
} from '#core/platform'
import {
  isWithheld,
  loadCatalog,
  resolveAll,
  SKILL_FILE,
  skillFileAt,
  skillLockPath,
  SKIPPED_FOLDERS,
  SUPPORT_FOLDERS,
  type Skill,
} from '#core/skills'
import type { HistoryEntry } from '#shared/changes'
import { compareText, decodeText, LIMITS, normalizeNewlines } from '#shared/lib'
import { problem, problemOf, type Problem } from '#shared/problems'
import type { FolderFile, SkillFolder } from '#shared/skills'

export type SkillPlace = Pick<Skill, 'name' | 'dir'>

export const MAX_LISTED_FILES = 500
const MAX_TEXT_BYTES = 16 * LIMITS.fileBytes
const POLL_MS = 700

/** Where a file of a skill is, and how history names it. */
export const placeOf = (profile: Profile, { name, dir }: SkillPlace, file: string) =>
  skillFileAt({ name, dir, lock: skillLockPath(profile, dir) }, file)

/** The nearest files first. Links are not followed, and a skill inside this one keeps its own files. */
async function listOwnFiles(dir: string): Promise<string[]> {
  const files = [SKILL_FILE]
  const folders = ['']
  for (const folder of folders) {
    if (files.length > MAX_LISTED_FILES) break
    const entries = await readdir(join(dir, folder), { withFileTypes: true }).catch(ifAbsent())
    // A folder that cannot be read is listed itself, with its problem.
    if (!entries && folder) files.push(folder.slice(0, -1))
    const isSupport = SUPPORT_FOLDERS.includes(folder.split('/')[0] ?? '')
    if (!entries || (folder && !isSupport && entries.some(({ name }) => name === SKILL_FILE))) continue
    for (const entry of entries) {
      const path = folder + entry.name
      if (path === SKILL_FILE || SKIPPED_FOLDERS.has(entry.name)) continue
      if (entry.isDirectory()) folders.push(`${path}/`)
      else files.push(path)
    }
  }
  return files
}

/** SKILL.md is read through a link, and any other link is shown as a link. Undefined if there is no file. */
export async function readFolderFile(dir: string, path: string): Promise<FolderFile | undefined> {
  const place = join(dir, path)
  let found: FolderFile = { path, version: '', bytes: 0 }
  try {
    const stats = await lstat(place).catch(ignoreMissing)
    if (!stats) return undefined
    const target = stats.isSymbolicLink() ? await readlink(place) : undefined
    found = { path, version: `${stats.ino}:${stats.size}:${stats.mtimeMs}`, bytes: stats.size, target }
    if (target !== undefined && path !== SKILL_FILE) return found
    if (stats.isDirectory()) await readdir(place)

    const bytes = await readBytes(place)
    if (!bytes) return undefined
    found = { ...found, version: sha256(bytes), bytes: bytes.length }
    const isBinary = decodeText(bytes)?.text.includes('\0') ?? bytes.includes(0)
    if (isBinary && path !== SKILL_FILE) return found
    return { ...found, text: normalizeNewlines(decodeOrFail(bytes, place).text) }
  } catch (error) {
    return { ...found, problem: problemOf(readFailure(place, error)) }
  }
}

export function whyWithheld(skill: Skill): Problem | undefined {
  const { name, blocked: reason } = skill
  return reason && isWithheld(skill) ? problem('editorWithheld', { name, reason }) : undefined
}

/** Reads the folder, and starts recording other programs' edits to its text files in history. */
export async function openSkillFolder(profile: Profile, skill: Skill, cwd?: string): Promise<SkillFolder> {
  const withheld = whyWithheld(skill)
  const paths = await listOwnFiles(skill.dir)
  const files: FolderFile[] = []
  let textBytes = 0
  for (const path of paths.slice(0, MAX_LISTED_FILES)) {
    const file = await readFolderFile(skill.dir, path)
    if (!file) continue
    if (file.text !== undefined) textBytes += file.bytes
    if (file.text === undefined || textBytes <= MAX_TEXT_BYTES) files.push(file)
    else {
      const mebibytes = MAX_TEXT_BYTES / 2 ** 20
      files.push({ ...file, text: undefined, problem: problem('editorTooMuchText', { mebibytes }) })
    }
  }

  await catchUp(profile, 'skills')

  const settings = await loadSettings(profile)
  const pinned = resolveAll(await loadCatalog(profile, settings, cwd), settings.config.skills.auto_load)
  return {
    name: skill.name,
    path: skill.path,
    pinned: pinned.some(({ path }) => path === skill.path),
    withheld,
    files: files.toSorted((a, b) => compareText(a.path, b.path)),
    partial: paths.length > MAX_LISTED_FILES,
  }
}

/** Newest first. It goes by folder, so it reaches back past a change of name. */
export async function skillHistory(profile: Profile, { dir }: SkillPlace): Promise<HistoryEntry[]> {
  await catchUp(profile, 'skills')
  return changesUnder(profile, dir)
}

/** Watches every file of one skill. It polls, because on Windows a watch handle would lock the folder. */
export function watchSkillFolder(realDir: string, onChange: () => void): Watcher {
  return watch(realDir, {
    usePolling: true,
    interval: POLL_MS,
    binaryInterval: POLL_MS,
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    depth: LIMITS.folderLevels,
    ignored: (path) => SKIPPED_FOLDERS.has(basename(path)),
  })
    .on('all', onChange)
    .on('ready', onChange)
    .on('error', onChange)
}
