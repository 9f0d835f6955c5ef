import { relative } from 'node:path'
import type { Profile } from '#core/config'
import { slashed } from '#core/platform'
import { readHeader, readUsage, recordIn, SKILL_FILE, type Skill } from '#core/skills'
import type { Origin } from './origins.ts'
import type { Place } from './place.ts'
import type { SourceFile } from './read-source.ts'

/** The nested skills that an install must keep: those not from the source, and protected ones it dropped. */
export async function skillsToSpare(
  profile: Profile,
  { dir, nested = [] }: Place,
  files: SourceFile[],
  origin?: Origin,
): Promise<(Pick<Skill, 'name'> & { prefix: string })[]> {
  if (nested.length === 0) return []
  const usage = await readUsage(profile)
  return nested.flatMap(({ name, folder, dir: inner }) => {
    const prefix = `${slashed(relative(dir, inner))}/`
    const isMain = ({ file }: { file: string }) => file === prefix + SKILL_FILE
    const offered = files.find(isMain)
    const isOffered = offered && readHeader(offered.bytes, offered.file, folder).name === name
    const mayGo = origin?.files.some(isMain) && !recordIn(usage, name).pinned
    return isOffered || mayGo ? [] : [{ name, prefix }]
  })
}
