import { loadSettings, memoryPath, type Profile, type Settings } from '#core/config'
import { decodeOrFail, readBytes, type FileState } from '#core/platform'
import { decodeText } from '#shared/lib'
import { countEntries, MEMORY_KEYS, parseEntries, type MemoryTarget } from '#shared/memory'
import type { MemoryFile } from '#shared/memory-editor'
import { problem, problemOf } from '#shared/problems'

export interface MemoryOnDisk {
  file: MemoryFile
  /** null for a missing file, and for one that could not be read at all. */
  bytes: Uint8Array | null
}

export const memoryLockPath = (path: string) => `${path}.lock`

/** Never throws: a file that cannot be read comes back with its `problem`. */
export async function readMemory(
  profile: Profile,
  settings: Settings,
  target: MemoryTarget,
): Promise<MemoryOnDisk> {
  const path = memoryPath(profile, target)
  const file: MemoryFile = { target, path, entries: [], chars: 0, ...memoryOptions(settings, target) }
  let bytes: Uint8Array | null = null
  try {
    bytes = await readBytes(path)
    if (!bytes) return { file, bytes }
    const { text, encoding } = decodeOrFail(bytes, path)
    const entries = parseEntries(text)
    const warning = encoding === 'utf-8' ? undefined : problem('utf16', { path })
    return { file: { ...file, entries, chars: countEntries(entries), warning }, bytes }
  } catch (error) {
    return { file: { ...file, problem: problemOf(error) }, bytes }
  }
}

export async function readMemoryFiles(
  profile: Profile,
  settings: Settings,
): Promise<Record<MemoryTarget, MemoryFile>> {
  const [memory, user] = await Promise.all([
    readMemory(profile, settings, 'memory'),
    readMemory(profile, settings, 'user'),
  ])
  return { memory: memory.file, user: user.file }
}

export const currentMemoryFiles = async (profile: Profile) =>
  readMemoryFiles(profile, await loadSettings(profile))

/** The entries of a stored state; undefined if it is not text. */
export function entriesOf(state: FileState): string[] | undefined {
  const text = state ? decodeText(state.bytes)?.text : ''
  return text === undefined ? undefined : parseEntries(text)
}

export function memoryOptions(
  { config }: Settings,
  target: MemoryTarget,
): { enabled: boolean; limit: number } {
  const keys = MEMORY_KEYS[target]
  return { enabled: config.memory[keys.enabled], limit: config.memory[keys.limit] }
}
