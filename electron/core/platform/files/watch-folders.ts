// Watches thousands of folders with one handle each. chokidar would read every one, and keep a handle for each file too.
import { existsSync, watch, type FSWatcher } from 'node:fs'
import { dirname, join } from 'node:path'
import { errorCode, isMissing } from './errors.ts'
import { isInside } from './state.ts'

export interface Watcher {
  close(): Promise<void>
}

export interface WatchEvents {
  /** Called once the watch is in place, so that the caller can catch up on earlier changes. */
  ready(): void
  error(error: unknown): void
}

const SETTLE_MS = 50
/** Only Linux lacks recursive watches, and on Windows a handle on each folder would block moving it. */
const WATCHES_TREES = process.platform !== 'linux'

const nearestExisting = (dir: string): string =>
  existsSync(dir) || dirname(dir) === dir ? dir : nearestExisting(dirname(dir))

interface Folders {
  roots: string[]
  /** The folders to watch under the roots. It is called again whenever an entry is added or removed. */
  list(): Promise<string[]>
  /** Whether the contents of a file of this name matter. */
  follows(name: string): boolean
}

export function watchFolders(
  folders: Folders,
  events: Omit<WatchEvents, 'ready'> & { change(): void },
): Watcher {
  const handles = new Map<string, FSWatcher>()
  let timer: NodeJS.Timeout | undefined
  let isClosed = false

  function drop(isGone: (dir: string) => boolean): void {
    for (const [dir, handle] of handles) if (isGone(dir) && handles.delete(dir)) handle.close()
  }

  function heard(dir: string, event: string, name: string | null): void {
    // Lock files, usage counts and temporary files are ignored.
    if (name && /(^|[\\/])\.[^\\/]*\.(lock|json|tmp)$/.test(name)) return
    // Above a root that does not exist yet, only the way to it matters.
    const path = join(dir, name ?? '')
    if (existsSync(dir) && !folders.roots.some((root) => isInside(root, path) || isInside(path, root))) return
    if (event === 'rename') {
      // A handle stays with the folder that it was opened on, even when another takes its name.
      drop((other) => other === dir || isInside(path, other))
      timer ??= setTimeout(() => void sync(), SETTLE_MS)
    } else if (name && folders.follows(name)) events.change()
  }

  async function sync(): Promise<void> {
    timer = undefined
    try {
      const wanted = new Set([
        ...folders.roots.map(nearestExisting),
        ...(WATCHES_TREES ? [] : await folders.list()),
      ])
      if (isClosed) return
      drop((dir) => !wanted.has(dir))
      const before = handles.size
      for (const dir of wanted) if (!handles.has(dir)) open(dir)
      if (handles.size === before) return
      // A folder may have been made inside a new one before that was watched.
      timer ??= setTimeout(() => void sync(), SETTLE_MS)
      events.change()
    } catch (error) {
      if (isClosed) return
      events.error(error)
      // When handles run out, changes in the folders already watched must still be reported.
      events.change()
    }
  }

  function open(dir: string): void {
    try {
      const recursive = WATCHES_TREES && folders.roots.includes(dir)
      const handle = watch(dir, { recursive }, (event, name) => heard(dir, event, name))
      handles.set(
        dir,
        handle.on('error', () => heard(dir, 'rename', null)),
      )
    } catch (error) {
      // The skill scan reports folders that cannot be read.
      if (!isMissing(error) && errorCode(error) !== 'EACCES') throw error
    }
  }

  void sync()
  return {
    async close() {
      isClosed = true
      clearTimeout(timer)
      drop(() => true)
    },
  }
}
