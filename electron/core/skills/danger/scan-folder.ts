import { defineTask, readBytesSync } from '#core/platform'
import { LIMITS } from '#shared/lib'
import { gravestFirst, type SkillFinding } from '#shared/skills'
import { scanSkillFile, sizeFindings } from './scan-file.ts'
import { unreadable, walkSkill, type WalkedFile } from './walk.ts'

const MOST_REMEMBERED = 50_000

/** Findings are cached until their file changes, since project skills are scanned on every catalog load. */
const remembered = new Map<string, { stamp: string; findings: SkillFinding[] }>()

function findingsIn({ file, path, stats }: WalkedFile): SkillFinding[] {
  const stamp = `${file}:${stats.ino}:${stats.size}:${stats.ctimeNs}`
  const known = remembered.get(path)
  if (known?.stamp === stamp) return known.findings
  try {
    const findings = scanSkillFile(file, readBytesSync(path, LIMITS.skillFolderBytes) ?? new Uint8Array())
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    // Timestamps are coarse: a file that has only just changed could change again under the same one.
    if (Date.now() - Number(stats.ctimeMs) > 2000) remembered.set(path, { stamp, findings })
    return findings
  } catch (error) {
    return [unreadable(file, path, error)]
  }
}

function scanFolder(dir: string): SkillFinding[] {
  const { files, findings } = walkSkill(dir, (name) => name === '.git')
  const sizes = files.map(({ stats }) => Number(stats.size))
  return gravestFirst([...findings, ...files.flatMap(findingsIn), ...sizeFindings(sizes)])
}

/** The findings in each folder, the gravest first. What cannot be read is a critical finding. */
export const scanSkillFolders = defineTask('scanSkillFolders', (dirs: string[]) => dirs.map(scanFolder))
