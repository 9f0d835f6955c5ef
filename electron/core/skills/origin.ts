// What Hermes's own files say about where a skill came from, and what depends on it.
import { join } from 'node:path'
import { skillsDir, type Profile } from '#core/config'
import { decodeOrFail, readBytes, readText } from '#core/platform'
import { isRecord, LIMITS, namesOf, parseJson, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'

/** An unparsable file throws rather than reading as empty, since it may be all that protects a skill. */
async function readJson(path: string): Promise<unknown> {
  const bytes = await readBytes(path, LIMITS.bookkeepingBytes)
  const json = bytes ? parseJson(decodeOrFail(bytes, path).text) : {}
  if (json === undefined) throw failure('jsonCorrupt', { path })
  return json
}

export async function bundledNames(profile: Profile): Promise<Set<string>> {
  const manifest = await readText(join(skillsDir(profile), '.bundled_manifest'))
  return new Set(manifest?.text.split('\n').map((line) => line.replace(/:.*/s, '').trim()))
}

/** The names and the folders of the skills that came from Hermes's hub. */
export async function hubNames(profile: Profile): Promise<string[]> {
  const installed = valueAt(await readJson(join(skillsDir(profile), '.hub', 'lock.json')), ['installed'])
  return Object.entries(isRecord(installed) ? installed : {}).flatMap(([name, entry]) => [
    name,
    textOf(valueAt(entry, ['install_path'])).replaceAll('\\', '/'),
  ])
}

/** The skills that any schedule names, a paused one too. */
export async function scheduledNames(profile: Profile): Promise<string[]> {
  const file = await readJson(join(profile.dir, 'cron', 'jobs.json'))
  return [valueAt(file, ['jobs']) ?? file]
    .flat()
    .flatMap((job) => [...namesOf(valueAt(job, ['skills'])), ...namesOf(valueAt(job, ['skill']))])
    .map((name) => name.replace(/^\//, ''))
}
