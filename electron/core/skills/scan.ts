import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import manifest from '../../../package.json' with { type: 'json' }
import type { Host } from '#core/config'
import {
  defineTask,
  errorCode,
  FileCache,
  isInside,
  isMissing,
  readBytesSync,
  readFailure,
  sha256,
  userFolder,
} from '#core/platform'
import { compareText, LIMITS } from '#shared/lib'
import { problem, problemOf, type Problem } from '#shared/problems'
import type { SkillSource } from '#shared/skills'
import { readHeader, type SkillHeader } from './header.ts'
import { SKILL_FILE, SKIPPED_FOLDERS, SUPPORT_FOLDERS, type SkillRoot } from './layout.ts'

/** What tells a skill from another of its name. */
interface Marks {
  /** The same while the folder is, even if it is renamed or its files are edited. */
  stamp: string
  /** When the folder was made, or zero where the file system does not say. */
  bornAt: number
  /** Of its SKILL.md. */
  hash: string
}

export interface FoundSkill extends SkillHeader, Marks {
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

type Entry = [name: string, kind: 'folder' | 'link' | 'file']

/** Raise the number whenever `readHeader` changes what it gives. */
const FORMAT = `${manifest.version} 3`
/** Parsing and listing are most of a scan's cost, so both are kept until their file changes. */
const caches = new Map<string, Caches>()
type Caches = { headers: FileCache<SkillHeader & Marks>; listings: FileCache<Entry[]> }

function cachesFor(cacheDir: string, roots: SkillRoot[]): Caches {
  const base = join(cacheDir, 'skills', sha256(roots[0]?.dir ?? '').slice(0, 16))
  const found = caches.get(base) ?? {
    headers: new FileCache(`${base}-headers.json`, FORMAT),
    listings: new FileCache(`${base}-folders.json`, FORMAT),
  }
  caches.set(base, found)
  return found
}

/** Used instead of `join`, whose normalising takes a third of a scan's time. */
const below = (dir: string, name: string) => (dir.endsWith(sep) ? dir + name : dir + sep + name)

function listFolder(dir: string): Entry[] {
  return readdirSync(dir, { withFileTypes: true })
    .map((entry): Entry => [
      entry.name,
      entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : 'file',
    ])
    .toSorted(([a], [b]) => compareText(a, b))
}

function marksOf(dir: string, skillFile: Uint8Array): Marks {
  const { ino, birthtimeNs, birthtimeMs } = statSync(dir, { bigint: true })
  // A deleted folder's number is soon given to another, so it proves nothing alone.
  return {
    stamp: `${ino}:${birthtimeNs || sha256(dir)}`,
    bornAt: Number(birthtimeMs),
    hash: sha256(skillFile),
  }
}

class Walk implements ScanResult {
  readonly skills: FoundSkill[] = []
  readonly problems: Problem[] = []
  /** By real path, the path under which each folder was first reached. */
  readonly seen = new Map<string, string>()
  private full = false
  private within?: string
  private readonly caches: Caches

  constructor(kept: Caches) {
    this.caches = kept
  }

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
    if (this.full || this.seen.has(folder.real) || this.leavesProject(folder.dir, folder.real)) return
    this.seen.set(folder.real, folder.dir)
    const entries = this.entriesOf(folder)
    const isSkill = entries.some(([name]) => name === SKILL_FILE)
    if (isSkill) this.addSkill(folder, source, entries)

    for (const [name, kind] of entries) {
      if (name === SKILL_FILE || SKIPPED_FOLDERS.has(name) || (isSkill && SUPPORT_FOLDERS.includes(name)))
        continue
      const child = {
        dir: below(folder.dir, name),
        real: below(folder.real, name),
        trail: [...folder.trail, name],
      }
      if (kind === 'link') links.push(child)
      else if (kind === 'folder') this.visit(child, source, links)
      else if (!isSkill && /^skill\.md(\.txt)?$/i.test(name)) {
        this.problems.push(problem('skillFileName', { path: child.dir }))
      }
    }
  }

  private leavesProject(path: string, real: string): boolean {
    const { within } = this
    if (within === undefined || isInside(within, real)) return false
    this.problems.push(problem('linkLeavesProject', { path, project: within }))
    return true
  }

  private entriesOf({ dir, trail }: Folder): Entry[] {
    if (trail.length > LIMITS.folderLevels) {
      this.problems.push(problem('foldersTooDeep', { path: dir, limit: LIMITS.folderLevels }))
      return []
    }
    try {
      return this.caches.listings.get(dir, () => listFolder(dir))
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

  private addSkill({ dir, trail }: Folder, source: SkillSource, entries: Entry[]): void {
    const path = below(dir, SKILL_FILE)
    if (this.skills.length === LIMITS.skills) {
      this.full = true
      this.problems.push(problem('tooManySkills', { path, limit: LIMITS.skills }))
      return
    }
    const folder = trail.at(-1) ?? basename(dir)
    try {
      if (this.within && this.leavesProject(path, realpathSync(path))) return
      const category = trail.slice(0, -1).join('/') || folder
      const header = this.caches.headers.get(path, () => {
        const bytes = readBytesSync(path) ?? new Uint8Array()
        return { ...readHeader(bytes, path, folder), ...marksOf(dir, bytes) }
      })
      const hasExtras = header.hasExtras || entries.some(([name]) => SUPPORT_FOLDERS.includes(name))
      this.skills.push({ ...header, hasExtras, dir, path, folder, category, source })
    } catch (error) {
      this.problems.push(problemOf(readFailure(path, error)))
    }
  }
}

function walkAll(roots: SkillRoot[], cacheDir: string): Walk {
  const kept = cachesFor(cacheDir, roots)
  const walk = new Walk(kept)
  for (const root of roots) walk.scanRoot(root)
  kept.headers.settle()
  kept.listings.settle()
  return walk
}

export const scanSkills = defineTask('scanSkills', (roots: SkillRoot[], cacheDir: string): ScanResult => {
  const { skills, problems } = walkAll(roots, cacheDir)
  return { skills, problems }
})

/** Every folder in which a skill could appear. */
export const listSkillFolders = defineTask('listSkillFolders', (roots: SkillRoot[], cacheDir: string) => [
  ...walkAll(roots, cacheDir).seen.values(),
])

export const findSkills = (host: Host, roots: SkillRoot[]) =>
  host.offload(scanSkills, roots, userFolder(host, 'cache'))
