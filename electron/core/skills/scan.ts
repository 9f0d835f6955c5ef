import { lstatSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs'
import { basename, join } from 'node:path'
import { LIMITS } from '#shared/limits.ts'
import { problem, problemOf, type Problem } from '#shared/problem.ts'
import type { SkillSource } from '#shared/skills.ts'
import { compareText } from '#shared/text.ts'
import { errorCode, isMissing, readFailure } from '../home/file-errors.ts'
import { isInside } from '../home/file-state.ts'
import { readBytesSync } from '../home/read-file.ts'
import type { Task } from '../home/task.ts'
import { readHeader, type SkillHeader } from './header.ts'
import { SKILL_FILE, SKIPPED_FOLDERS, SUPPORT_FOLDERS, type SkillRoot } from './layout.ts'

export interface FoundSkill extends SkillHeader {
  dir: string
  path: string
  folder: string
  /** The folders above it. A skill directly under a root is its own category. */
  category: string
  source: SkillSource
}

export interface ScanResult {
  skills: FoundSkill[]
  problems: Problem[]
}

interface Folder {
  dir: string
  real: string
  /** The names from the root down to it. */
  trail: string[]
}

/** Parsing is most of a scan's cost, so headers are kept until their file changes. */
const headers = new Map<string, { stamp: string; header: SkillHeader }>()

function headerOf(path: string, folder: string): SkillHeader {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  const stamp = `${stats?.ino}:${stats?.size}:${stats?.ctimeNs}`
  const known = headers.get(path)
  if (known?.stamp === stamp) return known.header
  const header = readHeader(readBytesSync(path) ?? new Uint8Array(), path, folder)
  // Timestamps are coarse: a file that has only just changed could change again under the same one.
  if (stats && Date.now() - Number(stats.ctimeMs) > 2000) headers.set(path, { stamp, header })
  return header
}

class Walk implements ScanResult {
  readonly skills: FoundSkill[] = []
  readonly problems: Problem[] = []
  /** By real path, the path under which each folder was first reached. */
  private readonly seen = new Map<string, string>()
  private full = false
  private within?: string

  scanRoot({ dir, source, within }: SkillRoot): void {
    const links: Folder[] = []
    this.within = within
    try {
      const real = realpathSync(dir)
      if (!this.seen.has(real)) this.visit({ dir, real, trail: [] }, source, links)
    } catch (error) {
      if (!isMissing(error)) this.problems.push(readFailure(dir, error).problem)
      else if (lstatSync(dir, { throwIfNoEntry: false }))
        this.problems.push(problem('danglingLink', { path: dir }))
    }
    // Links come last, so that a skill that is also linked to is found where it really is.
    for (const link of links) this.follow(link, source, links)
  }

  private visit(folder: Folder, source: SkillSource, links: Folder[]): void {
    if (this.full || this.seen.has(folder.real) || this.strays(folder.dir, folder.real)) return
    this.seen.set(folder.real, folder.dir)
    const entries = this.entriesOf(folder)
    const isSkill = entries.some(({ name }) => name === SKILL_FILE)
    if (isSkill)
      this.addSkill(
        folder,
        source,
        entries.some(({ name }) => SUPPORT_FOLDERS.includes(name)),
      )

    for (const entry of entries) {
      const { name } = entry
      if (name === SKILL_FILE || SKIPPED_FOLDERS.has(name) || (isSkill && SUPPORT_FOLDERS.includes(name)))
        continue
      const child = {
        dir: join(folder.dir, name),
        real: join(folder.real, name),
        trail: [...folder.trail, name],
      }
      if (entry.isSymbolicLink()) links.push(child)
      else if (entry.isDirectory()) this.visit(child, source, links)
      else if (!isSkill && /^skill\.md(\.txt)?$/i.test(name)) {
        this.problems.push(problem('skillFileName', { path: child.dir }))
      }
    }
  }

  private strays(path: string, real: string): boolean {
    const { within } = this
    if (within === undefined || isInside(within, real)) return false
    this.problems.push(problem('linkLeavesProject', { path, project: within }))
    return true
  }

  private entriesOf({ dir, trail }: Folder): Dirent[] {
    if (trail.length > LIMITS.folderLevels) {
      this.problems.push(problem('foldersTooDeep', { path: dir, limit: LIMITS.folderLevels }))
      return []
    }
    try {
      return readdirSync(dir, { withFileTypes: true }).toSorted((a, b) => compareText(a.name, b.name))
    } catch (error) {
      if (!isMissing(error)) this.problems.push(readFailure(dir, error).problem)
      return []
    }
  }

  private follow(link: Folder, source: SkillSource, links: Folder[]): void {
    const path = link.dir
    try {
      const real = realpathSync(path)
      if (!statSync(real).isDirectory()) return
      const first = this.seen.get(real)
      if (isInside(real, link.real)) this.problems.push(problem('linkCycle', { path }))
      else if (first) this.problems.push(problem('linkRepeats', { path, first }))
      else this.visit({ ...link, real }, source, links)
    } catch (error) {
      if (isMissing(error)) this.problems.push(problem('danglingLink', { path }))
      else if (errorCode(error) === 'ELOOP') this.problems.push(problem('linkCycle', { path }))
      else this.problems.push(readFailure(path, error).problem)
    }
  }

  private addSkill({ dir, trail }: Folder, source: SkillSource, hasSupport: boolean): void {
    const path = join(dir, SKILL_FILE)
    if (this.skills.length === LIMITS.skills) {
      this.full = true
      this.problems.push(problem('tooManySkills', { path, limit: LIMITS.skills }))
      return
    }
    const folder = basename(dir)
    try {
      if (this.within && this.strays(path, realpathSync(path))) return
      const category = trail.slice(0, -1).join('/') || folder
      const header = headerOf(path, folder)
      this.skills.push({
        ...header,
        hasExtras: header.hasExtras || hasSupport,
        dir,
        path,
        folder,
        category,
        source,
      })
    } catch (error) {
      this.problems.push(problemOf(readFailure(path, error)))
    }
  }
}

export const scanSkills: Task<[roots: SkillRoot[]], ScanResult> = {
  name: 'scanSkills',
  run(roots) {
    const walk = new Walk()
    for (const root of roots) walk.scanRoot(root)
    return { skills: walk.skills, problems: walk.problems }
  },
}
