import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isInside, readFailure } from '#core/platform'
import { compareText, LIMITS } from '#shared/lib'
import { failure, phrase, type Phrase } from '#shared/problems'
import type { SkillFinding } from '#shared/skills'

export interface WalkedFile {
  /** The path inside the skill, with forward slashes. */
  file: string
  path: string
  stats: BigIntStats
}

const MOST_ENTRIES = 5000

/** A finding about a whole file, or with no file about the whole skill. Neither has a line. */
export function aboutFile(severity: SkillFinding['severity'], file: string, reason: Phrase): SkillFinding {
  return { severity, file, line: 0, excerpt: '', reason }
}

export function unreadable(file: string, path: string, error: unknown): SkillFinding {
  return aboutFile('critical', file, phrase('dangerUnreadable', { cause: readFailure(path, error).problem }))
}

/** Every file of a skill but those that it `skips`. A link is followed only while it stays inside. */
export function walkSkill(
  dir: string,
  skips: (name: string, file: string) => boolean,
): { files: WalkedFile[]; findings: SkillFinding[] } {
  const files: WalkedFile[] = []
  const findings: SkillFinding[] = []
  let [entries, bytes, root] = [0, 0, dir]
  const isFull = () => entries > MOST_ENTRIES || bytes > LIMITS.skillFolderBytes

  function follow(file: string, path: string): string | undefined {
    const target = readlinkSync(path)
    const exists = statSync(path, { throwIfNoEntry: false })
    const real = exists ? realpathSync.native(path) : resolve(dirname(path), target)
    if (!isInside(root, real)) findings.push(aboutFile('critical', file, phrase('dangerLinkOut', { target })))
    else if (exists && !isInside(real, path)) return real
    else findings.push(aboutFile('medium', file, phrase('dangerLinkNowhere', { target })))
    return undefined
  }

  function visit(trail: string[], at: string): void {
    const file = trail.join('/')
    try {
      entries++
      const path = lstatSync(at).isSymbolicLink() ? follow(file, at) : at
      if (!path) return
      const stats = statSync(path, { bigint: true })
      if (stats.isDirectory()) {
        if (trail.length > LIMITS.folderLevels)
          throw failure('foldersTooDeep', { path, limit: LIMITS.folderLevels })
        for (const name of readdirSync(path).toSorted(compareText))
          if (!skips(name, [...trail, name].join('/')) && !isFull()) visit([...trail, name], join(path, name))
      } else {
        bytes += Number(stats.size)
        files.push({ file, path, stats })
      }
    } catch (error) {
      findings.push(unreadable(file, at, error))
    }
  }

  try {
    root = realpathSync.native(dir)
  } catch (error) {
    return { files, findings: [unreadable('', dir, error)] }
  }
  visit([], root)
  if (!isFull()) return { files, findings }
  const limits = { files: MOST_ENTRIES, mebibytes: LIMITS.skillFolderBytes / 2 ** 20 }
  return { files: [], findings: [aboutFile('critical', '', phrase('dangerTooLarge', limits))] }
}
