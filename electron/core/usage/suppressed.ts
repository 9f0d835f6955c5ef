import { join } from 'node:path'
import type { Profile } from '../home/host.ts'
import { withLocks } from '../home/lock.ts'
import { skillsDir } from '../home/paths.ts'
import { readText } from '../home/read-file.ts'
import { writeAtomically } from '../home/write-file.ts'
import { bundledNames } from '../skills/origin.ts'
import { usagePath } from '../skills/usage.ts'

/** Hermes lists the bundled skills that are archived, so that its next update does not put them back. */
export async function setSuppressed(profile: Profile, name: string, suppressed: boolean): Promise<void> {
  if (suppressed && !(await bundledNames(profile)).has(name)) return
  const path = join(skillsDir(profile), '.curator_suppressed')
  await withLocks(profile, [`${usagePath(profile)}.lock`], async () => {
    const names = ((await readText(path))?.text ?? '').split(/\r?\n/).filter(Boolean)
    if (names.includes(name) === suppressed) return
    const next = suppressed ? [...names, name] : names.filter((other) => other !== name)
    await writeAtomically(path, next.map((line) => `${line}\n`).join(''))
  })
}
