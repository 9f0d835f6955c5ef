import { join } from 'node:path'
import { skillsDir, withLocks, type Profile } from '#core/config'
import { readText, writeAtomically } from '#core/platform'
import { bundledNames } from '../origin.ts'
import { usagePath } from '../usage-records.ts'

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
