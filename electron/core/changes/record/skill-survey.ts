// Compares the skills on disk with their copy, records what another program has changed, and fills the copy.
import { constants, existsSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { realPath, storedPath, type FileEdit } from '#core/config'
import {
  all,
  errorCode,
  execute,
  isInside,
  isLink,
  pluck,
  sameState,
  slashed,
  tuples,
  type Database,
  type FileState,
} from '#core/platform'
import { readHeader, SKILL_FILE, skillFileAt, skillLockPath } from '#core/skills'
import { LIMITS } from '#shared/lib'
import { phrase } from '#shared/problems'
import {
  copyOf,
  keepCopy,
  linkAt,
  LOOK_AGAIN,
  NOT_COPIED,
  setSkillPath,
  skillPathAt,
  type SkillPath,
} from './copies.ts'
import { pathsBeingWritten, readSettled, recordOutside } from './outside.ts'
import { insertChange } from './rows.ts'
import { reads, writes } from './schema.ts'
import { GONE, isEnvironment, isFollowed, stampOf, trustedStamp, UNREADABLE } from './skill-stamps.ts'

/** Filling stops after this long, so that a write never waits long for the database. */
const FILL_MS = 100
const MOST_PATHS = 200_000
/** The rest of the cap is kept for SKILL.md files. */
const SUPPORT_SHARE = 0.8

/** Undefined on a side that has no copy. */
interface Difference {
  path: string
  before?: FileState
  after?: FileState
}

const linkState = (target: string): FileState => ({
  bytes: Buffer.from(target),
  mode: constants.S_IFLNK | 0o777,
})
const rangeUnder = (key: string) => [
  key + (isAbsolute(key) ? sep : '/'),
  `${key}${isAbsolute(key) ? sep : '/'}\u{10FFFF}`,
]
const UNDER = 'path > ? AND path < ?'

class Survey {
  /** By the skill's folder. */
  readonly differences = new Map<string, Difference[]>()
  private readonly db: Database
  private readonly roots: string[]
  private readonly capBytes: number
  private readonly deletedSkills = new Set<string>()
  private usedBytes?: number
  private queue: string[] = []
  private pathCount = 0

  constructor(db: Database, roots: string[], capBytes: number) {
    this.db = db
    this.roots = roots.map((root) => realPath(db, storedPath(db, root)))
    this.capBytes = capBytes
  }

  /** Returns whether some of the copy is still to be filled. */
  run(): boolean {
    const { db } = this
    this.followRoots()
    const home = realPath(db, '') + sep
    const stamps = tuples<[string, number | null]>(db, 'SELECT path, stamp FROM skill_paths ORDER BY path')
    this.pathCount = stamps.length
    this.queue = stamps.flatMap(([key, stamp]) =>
      stampOf(isAbsolute(key) ? key : home + key) === stamp ? [] : key,
    )
    if (this.queue.length === 0) return false

    const busy = pathsBeingWritten(db)
    const fillUntil = performance.now() + FILL_MS
    let isUnfinished = false
    for (const key of this.queue) {
      const row = busy.includes(key) ? undefined : skillPathAt(db, key)
      if (row?.adopt && performance.now() > fillUntil) isUnfinished = true
      else if (row) this.look(row)
    }
    return isUnfinished
  }

  private followRoots(): void {
    const { db } = this
    const keys = this.roots.map((root) => storedPath(db, root))
    const known = pluck<string>(db, 'SELECT path FROM skill_paths WHERE is_root')
    for (const key of known.filter((other) => !keys.includes(other))) {
      execute(db, 'UPDATE skill_paths SET is_root = 0 WHERE path = ?', key)
      if (this.roots.some((root) => isInside(root, realPath(db, key)))) continue
      for (const { path } of this.rowsUnder(key)) setSkillPath(db, path)
      setSkillPath(db, key)
    }
    const add =
      'INSERT INTO skill_paths (path, is_root, adopt) VALUES (?, 1, 1) ON CONFLICT DO UPDATE SET is_root = 1'
    for (const key of keys) if (!skillPathAt(db, key)?.is_root) execute(db, add, key)
  }

  private rowsUnder(key: string): SkillPath[] {
    return all<SkillPath>(this.db, `SELECT * FROM skill_paths WHERE ${UNDER}`, ...rangeUnder(key))
  }

  /** The nearest folder at or above `dir` that has a SKILL.md, or had one until now. */
  private skillAround(dir: string): string | undefined {
    if (this.deletedSkills.has(dir) || existsSync(join(dir, SKILL_FILE))) return dir
    if (skillPathAt(this.db, storedPath(this.db, join(dir, SKILL_FILE)))?.sha256) return dir
    return this.roots.includes(dir) || dirname(dir) === dir ? undefined : this.skillAround(dirname(dir))
  }

  private look(row: SkillPath): void {
    const { db } = this
    const path = realPath(db, row.path)
    const stamp = stampOf(path)
    if (stamp === UNREADABLE) return
    const skill = row.is_root ? undefined : this.skillAround(dirname(path))
    const link = stamp === GONE || row.is_root ? null : linkAt(path)
    const isRelinked = link !== row.link && !row.adopt
    // As in a skill's own reading, no link inside it is followed but that of SKILL.md.
    const isOpaque = link !== null && skill !== undefined && basename(path) !== SKILL_FILE
    const stats = stamp === GONE || isOpaque ? undefined : statSync(path, { throwIfNoEntry: false })

    const before = row.sha256 === null ? null : copyOf(db, row)
    const after = skill && stats?.isFile() ? this.read(path, stats, before) : null
    if (after === 'unreadable') return
    if (isRelinked) {
      this.dropUnder(row)
      const [was, is] = [
        row.link === null ? before : linkState(row.link),
        link === null ? after : linkState(link),
      ]
      this.note(skill ?? path, { path, before: was, after: is })
    } else if (skill && !row.adopt && (row.sha256 !== null || row.stamp === null)) {
      const isSame =
        before === undefined || after === undefined
          ? row.stamp === LOOK_AGAIN && after !== null
          : sameState(before, after)
      if (!isSame) this.note(skill, { path, before, after })
    }

    const copy = after === undefined ? NOT_COPIED : after && keepCopy(db, after.bytes)
    const next = {
      stamp: stats ? trustedStamp(stamp, stats) : stamp,
      sha256: copy,
      mode: stats?.mode ?? null,
      link,
    }
    setSkillPath(db, row.path, stamp === GONE && !row.is_root ? undefined : next)
    if (stats?.isDirectory()) this.list(path, row.adopt === 1 || isRelinked, link !== null)
    if (basename(path) !== SKILL_FILE) return
    if (after === null) this.deletedSkills.add(dirname(path))
    else if (row.sha256 === null && !row.adopt) this.adoptSiblings(dirname(path))
  }

  private read(
    path: string,
    { size, mode }: Stats,
    before?: FileState,
  ): FileState | undefined | 'unreadable' {
    this.usedBytes ??= pluck<number>(this.db, 'SELECT total(length(bytes)) FROM copies')[0] ?? 0
    const growth = size - (before?.bytes.length ?? 0)
    const cap = this.capBytes * (basename(path) === SKILL_FILE ? 1 : SUPPORT_SHARE)
    if (size > LIMITS.copiedFileBytes || (growth > 0 && this.usedBytes + growth > cap)) return undefined
    const state = readSettled(path, before)
    if (state === undefined) return 'unreadable'
    this.usedBytes += growth
    return state && { bytes: state.bytes, mode }
  }

  private list(dir: string, adopt: boolean, isLinked: boolean): void {
    const { db } = this
    const root = this.roots.find((other) => isInside(other, dir)) ?? dir
    if (relative(root, dir).split(sep).length > LIMITS.folderLevels) return
    try {
      if (isLinked && isInside(realpathSync(dir), realpathSync(dirname(dir)))) return
      const inSkill = this.skillAround(dir) !== undefined
      const entries = readdirSync(dir, { withFileTypes: true })
      for (const entry of isEnvironment(entries) ? [] : entries) {
        if (!isFollowed(entry.name, !entry.isFile(), inSkill) || this.pathCount >= MOST_PATHS) continue
        const key = storedPath(db, join(dir, entry.name))
        const add = 'INSERT OR IGNORE INTO skill_paths (path, adopt) VALUES (?, ?)'
        if (execute(db, add, key, Number(adopt)).changed === 0) continue
        this.pathCount++
        this.queue.push(key)
      }
    } catch (error) {
      // The list of skills reports a folder that cannot be read.
      if (!errorCode(error).startsWith('E') || errorCode(error).startsWith('ERR_')) throw error
    }
  }

  /** What was behind a link still exists elsewhere. What was in a real folder is gone. */
  private dropUnder(row: SkillPath): void {
    for (const inner of this.rowsUnder(row.path)) {
      const path = realPath(this.db, inner.path)
      if (row.link === null && inner.sha256 !== null)
        this.note(realPath(this.db, row.path), { path, before: copyOf(this.db, inner), after: null })
      setSkillPath(this.db, inner.path)
    }
  }

  /** The files that were in a folder before it became a skill. */
  private adoptSiblings(dir: string): void {
    const sql = `UPDATE skill_paths SET adopt = 1, stamp = NULL WHERE ${UNDER} AND sha256 IS NULL AND stamp IS NOT NULL RETURNING path`
    this.queue.push(...pluck<string>(this.db, sql, ...rangeUnder(storedPath(this.db, dir))))
  }

  private note(skill: string, difference: Difference): void {
    const listed = this.differences.get(skill) ?? []
    this.differences.set(skill, listed)
    listed.push(difference)
  }
}

function record(db: Database, dir: string, differences: Difference[], at: number): void {
  const mainPath = join(dir, SKILL_FILE)
  const main = differences.find(({ path }) => path === mainPath)
  const text = copyOf(db, skillPathAt(db, storedPath(db, mainPath))) ?? main?.before
  const name = text && !isLink(text) ? readHeader(text.bytes, mainPath, basename(dir)).name : basename(dir)
  const skill = { name, dir, lock: skillLockPath({ dir: realPath(db, '') }, dir) }
  const [files, uncopied]: [FileEdit[], string[]] = [[], []]
  for (const { path, before, after } of differences) {
    const place = skillFileAt(skill, slashed(relative(dir, path)))
    if (before === undefined || after === undefined) uncopied.push(place.label)
    else files.push({ ...place, before, after })
  }
  if (files.length > 0) recordOutside(db, files, at)
  if (uncopied.length === 0) return
  const summary = phrase('changeNotCopied', { files: uncopied.join(', ') })
  insertChange(db, 'done', { at, actor: 'outside', summary, target: name, files: [] })
}

/** Under another cap, the copy is made anew. */
function startsOverUnder(db: Database, capBytes: number): boolean {
  const [old] = pluck<number>(db, 'SELECT bytes FROM copy_cap')
  if (old === capBytes) return false
  if (old !== undefined) db.exec('DELETE FROM copies; DELETE FROM skill_paths; DELETE FROM copy_cap')
  execute(db, 'INSERT INTO copy_cap VALUES (?)', capBytes)
  return old !== undefined
}

/** The files are read inside the transaction, so that a change of ours is never taken for another's. */
export const surveySkills = writes('surveySkills', (db, roots: string[], capBytes: number, at: number) => {
  const survey = new Survey(db, roots, capBytes)
  let isUnfinished = survey.run()
  for (const [dir, differences] of survey.differences) record(db, dir, differences, at)
  if (startsOverUnder(db, capBytes)) isUnfinished = true
  const links = pluck<string>(db, 'SELECT path FROM skill_paths WHERE link IS NOT NULL')
  return { isUnfinished, links: links.map((key) => realPath(db, key)) }
})

export const filesWithoutCopy = reads('filesWithoutCopy', (db) =>
  pluck<string>(db, 'SELECT path FROM skill_paths WHERE sha256 = ?', NOT_COPIED).map((key) =>
    realPath(db, key),
  ),
)
