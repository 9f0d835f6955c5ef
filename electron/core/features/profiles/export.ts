import { createReadStream } from 'node:fs'
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { create } from 'tar'
import { holdsKey, isKeyFile, knownKeys, redactSettings, redactText, type Profile } from '#core/config'
import { storeOf, STORES, type Store } from '#core/features/user-data'
import {
  cannotRead,
  encodeText,
  renameWithRetry,
  sweepTemporaries,
  temporaryBeside,
  writeFailure,
} from '#core/platform'
import { settleForCopy } from '#core/skills'
import { decodeText } from '#shared/lib'
import { logged, problem, type Problem } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'
import { archiveLimit } from './archive-limit.ts'
import { walk, type Found } from './walk.ts'

/** The home also holds the other profiles and Hermes itself, so only these are taken from it. */
const FROM_HOME = new Set([
  'config.yaml',
  'SOUL.md',
  'MEMORY.md',
  'USER.md',
  'todo.json',
  'system_prompt.md',
  'AGENTS.md',
  'CLAUDE.md',
  '.cursorrules',
  'desktop.json',
  'skills',
  'cron',
  'scripts',
  'sessions',
  'plugins',
  'memories',
  'knowledge',
  'preferences',
])
/** Never exported: logins, backups whose keys cannot be redacted, and the state of running processes. */
const NEVER_AT_TOP = new Set([
  '.env',
  'auth.json',
  'home',
  'bot-desktop',
  'platforms',
  'pairing',
  'whatsapp',
  'backups',
  'state-snapshots',
  'checkpoints',
  'gateway.pid',
  'gateway_state.json',
  'processes.json',
])
const LITTER = /^(__pycache__|\.git)$|\.(pyc|sock|tmp|(md|json|yaml)\.lock|db-shm)$/
const SETTINGS_FILE = /^[^/]+\.(ya?ml|json)([.~-][^/]*)?$|(^|\/)config\.(ya?ml|json)$/
const LARGEST_TEXT = 4 * 2 ** 20
const OVERLAP = 8192

interface ExportOptions {
  withSessions?: boolean
}

/** Writes the archive wholly or not at all. Resolves to notes on what it left out or changed. */
export async function exportProfile(
  profile: Profile,
  path: string,
  options: ExportOptions = {},
): Promise<Problem[]> {
  await settleForCopy(profile).catch(logged('registering skills'))
  const staging = await mkdtemp(join(tmpdir(), 'talaria-export-'))
  await sweepTemporaries(dirname(path))
  const temporary = temporaryBeside(path)
  try {
    const notes = await stage(profile, join(staging, profile.id), path, options)
    const archive = create({ cwd: staging, gzip: true, portable: true, strict: true }, [profile.id])
    await writeFile(temporary, archive, { mode: 0o600, flush: true })
    await renameWithRetry(temporary, path)
    return notes
  } catch (error) {
    await rm(temporary, { force: true }).catch(logged('removing a half-written archive'))
    throw writeFailure(path, error)
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}

async function stage(profile: Profile, to: string, archive: string, { withSessions = false }: ExportOptions) {
  const notes = new Map<string, Problem>()
  const exported = (store?: Store) =>
    store?.export === 'always' || (withSessions && store?.export === 'with sessions')
  const wantedOfOurs = (name: string) =>
    name === 'talaria'
      ? STORES.some((store) => exported(store) && store.paths.some((path) => path.startsWith('talaria/')))
      : exported(storeOf(name))
  function wanted(name: string): boolean {
    const [top = ''] = name.split('/')
    if (NEVER_AT_TOP.has(top) || LITTER.test(basename(name)) || join(profile.dir, name) === archive)
      return false
    if (!(top === 'talaria' ? wantedOfOurs(name) : profile.id !== DEFAULT_PROFILE || FROM_HOME.has(top)))
      return false
    if (isKeyFile(basename(name))) notes.set(name, problem('leftOutKey', { file: name }))
    return !isKeyFile(basename(name))
  }

  // Measured first, so that a profile past the limit is refused at once.
  const count = archiveLimit(profile.dir)
  const entries: Found[] = []
  for await (const entry of walk(profile.dir, wanted)) {
    count(entry.kind === 'file' ? entry.size : 0)
    entries.push(entry)
  }

  const known = await knownKeys(profile)
  const withheld = new Set<string>()
  await mkdir(to)
  for (const entry of entries) {
    const { name: file } = entry
    if (file === 'talaria' && !entries.some(({ name }) => name.startsWith('talaria/'))) continue
    if (entry.kind === 'folder') await mkdir(join(to, file))
    else if (entry.kind === 'other') notes.set(file, problem('leftOutLink', { file }))
    else {
      const outcome = await copyWithoutKeys(entry, join(to, file), known)
      if (outcome) notes.set(file, problem(outcome, { file }))
      if (outcome === 'leftOutKey') withheld.add(file.replace(/-(wal|journal)$/, ''))
    }
  }
  // A database and its journal files are left out together.
  for (const file of withheld) {
    for (const suffix of ['', '-wal', '-journal']) await rm(join(to, file + suffix), { force: true })
    notes.set(file, problem('leftOutKey', { file }))
  }
  return [...notes.values()]
}

async function copyWithoutKeys(
  { name, path, size, mode }: Found & { kind: 'file' },
  to: string,
  known: string[],
): Promise<'keysRemoved' | 'leftOutKey' | undefined> {
  const bytes = size <= LARGEST_TEXT && (await readFile(path).catch(cannotRead(path)))
  const redacted = bytes && redactBytes(name, bytes, known)
  if (!bytes || !redacted) {
    await copyFile(path, to)
    return (await fileHoldsKey(to, known)) ? 'leftOutKey' : undefined
  }
  await writeFile(to, redacted, { mode })
  return bytes.equals(redacted) ? undefined : 'keysRemoved'
}

/** Undefined for a binary file. */
function redactBytes(name: string, bytes: Buffer, known: string[]): Uint8Array | undefined {
  const redact = SETTINGS_FILE.test(name) ? redactSettings : redactText
  const decoded = decodeText(bytes)
  if (decoded && !decoded.text.includes('\0')) {
    const text = redact(decoded.text, known)
    return text === decoded.text ? bytes : encodeText(text, decoded)
  }
  // Keys are ASCII, and Latin-1 gives every other byte back as it was, whatever the code page.
  return bytes.includes(0) ? undefined : Buffer.from(redact(bytes.toString('latin1'), known), 'latin1')
}

async function fileHoldsKey(path: string, known: string[]): Promise<boolean> {
  let tail = ''
  for await (const chunk of createReadStream(path, 'latin1')) {
    const text = tail + String(chunk)
    if (holdsKey(text, known)) return true
    tail = text.slice(-OVERLAP)
  }
  return false
}
