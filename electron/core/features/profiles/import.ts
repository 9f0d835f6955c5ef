import { createReadStream } from 'node:fs'
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { entries, type ReadEntry } from 'tar'
import { buildProfile, hookConsentsPath, MARKERS, parseConfig, type Host, type Profile } from '#core/config'
import { storeOf } from '#core/features/user-data'
import { distrustServers } from '#core/mcp'
import { cannotRead, encodeText, exists, readText, setYaml, unsetYaml } from '#core/platform'
import { isRecord, recordOf, valueAt } from '#shared/lib'
import { attempt, Failure, failure, logged, messageOf, problem, type Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { archiveLimit } from './archive-limit.ts'
import { CONSENTS, LIBERTIES } from './consents.ts'

const FILE_TYPES = new Set(['File', 'OldFile', 'ContiguousFile'])
const SIGNS_OF_A_PROFILE = new Set([...MARKERS, 'memories', 'skills'])

/** The name of the archive's top folder. */
export async function nameInArchive(path: string): Promise<string> {
  for await (const { top } of readArchive(path)) return top
  throw failure('archiveNotProfile', { path })
}

/** Makes only folders and plain files, so that no entry can lead a later one outside. */
export async function importProfile(
  host: Host,
  path: string,
  name?: string,
): Promise<{ profile: Profile; notes: Problem[] }> {
  const folder = await nameInArchive(path)
  if (name === undefined && folder === DEFAULT_PROFILE) throw failure('archiveOfDefault', { path })
  const notes: Problem[] = []

  const profile = await buildProfile(host, name ?? folder, async (staging) => {
    for await (const { entry, top, file } of readArchive(path)) {
      if (top !== folder || (!file && entry.type !== 'Directory'))
        throw failure('archiveNotProfile', { path })
      if (storeOf(file)?.export === 'never') continue
      const to = join(staging, file)
      if (entry.type === 'Directory') await mkdir(to, { recursive: true })
      else if (FILE_TYPES.has(entry.type)) await unpackFile(entry, to, path)
      else notes.push(problem('leftOutLink', { file }))
    }
    if (!(await readdir(staging)).some((found) => SIGNS_OF_A_PROFILE.has(found)))
      throw failure('archiveNotProfile', { path })
    await rm(hookConsentsPath({ dir: staging }), { force: true })
    if (!(await withdrawConsent(join(staging, 'config.yaml')))) await distrustServers({ dir: staging })
  })
  return { profile, notes }
}

/** Turns off unattended services, external memory and MCP servers, which need this user's own consent. False if the file cannot be read. */
async function withdrawConsent(path: string): Promise<boolean> {
  const file = await readText(path).catch(logged("reading an imported profile's config", null))
  const values = file && (await attempt(() => parseConfig(file.text, path)))
  if (!file || !values?.ok) return !(await exists(path))
  const given = CONSENTS.filter((key) => valueAt(values.value, key))
  const withdrawn = LIBERTIES.reduce(
    unsetYaml,
    given.reduce((text, key) => setYaml(text, key, false), file.text),
  )
  const servers = Object.entries(recordOf(values.value.mcp_servers)).filter(([, entry]) => isRecord(entry))
  const marked = servers.reduce(
    (text, [name]) => setYaml(text, ['mcp_servers', name, 'imported'], true),
    withdrawn,
  )
  if (marked !== file.text) await writeFile(path, encodeText(marked, file))
  return true
}

async function unpackFile(entry: ReadEntry, to: string, archive: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  const mode = (entry.mode ?? 0) & 0o100 ? 0o700 : 0o600
  await writeFile(to, entry.body, { mode }).catch((error: unknown) =>
    Promise.reject(valueAt(error, ['syscall']) ? error : unreadable(archive, error)),
  )
}

const unreadable = (path: string, error: unknown) =>
  error instanceof Failure ? error : failure('archiveUnreadable', { path, cause: messageOf(error) })

async function* readArchive(path: string): AsyncGenerator<{ entry: ReadEntry; top: string; file: string }> {
  const stats = await stat(path).catch(cannotRead(path))
  if (!stats.isFile()) throw failure('notAFile', { path })
  const count = archiveLimit(path)
  const stream = createReadStream(path)
  try {
    // The size limit bounds the work; a ratio would refuse a database that is mostly empty pages.
    for await (const entry of entries(stream, { strict: true, maxDecompressionRatio: Infinity })) {
      count(entry.size)
      const steps = entry.path.split(/[/\\]/).filter((step) => step !== '' && step !== '.')
      if (/^([/\\]|[a-z]:)/i.test(entry.path) || steps.some((step) => /^\.[. ]+$/.test(step)))
        throw failure('archiveEscapes', { path, entry: entry.path })
      const [top, ...rest] = steps
      // The tar of macOS adds a "._" twin for each file's attributes.
      if (top && !steps.at(-1)?.startsWith('._')) yield { entry, top, file: rest.join('/') }
    }
  } catch (error) {
    throw unreadable(path, error)
  } finally {
    stream.destroy()
  }
}
