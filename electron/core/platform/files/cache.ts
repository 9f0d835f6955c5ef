// Caches values derived from files until each file changes. Any fault counts as a miss.
import { mkdirSync, readFileSync, renameSync, rm, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { logFault } from '#shared/problems'

/** Timestamps are coarse: a file that has only just changed could change again under the same one. */
const SETTLED_MS = 2000
/** With fewer entries, recomputing is quicker than storing. */
const WORTH_STORING = 100

type Entry<Value> = [stamp: number[], value: Value]
type Entries<Value> = Map<string, Entry<Value>>

const isSame = (known: number[], stamp: number[]) =>
  stamp.length > 0 && stamp.every((part, at) => part === known[at])

export class FileCache<Value> {
  private readonly path: string
  private readonly format: string
  private known: Entries<Value>
  private asked: Entries<Value> = new Map()
  private hasNews = false

  /** `format` must change whenever the same file would give another value. */
  constructor(path: string, format: string) {
    this.path = path
    this.format = format
    try {
      const stored: { format: string; entries: [string, Entry<Value>][] } = JSON.parse(
        readFileSync(path, 'utf8'),
      )
      this.known = new Map(stored.format === format ? stored.entries : [])
    } catch {
      // Missing or damaged, a cache starts empty.
      this.known = new Map()
    }
  }

  /** `path` may be a folder, whose stamp changes when an entry is added or removed. */
  get(path: string, work: () => Value): Value {
    const stats = statSync(path, { throwIfNoEntry: false })
    const stamp = stats ? [stats.ino, stats.size, stats.ctimeMs, stats.mtimeMs] : []
    const known = this.known.get(path)
    const entry = known && isSame(known[0], stamp) ? known : ([stamp, work()] satisfies Entry<Value>)
    if (entry === known || (stats && Math.abs(Date.now() - stats.ctimeMs) > SETTLED_MS)) {
      this.asked.set(path, entry)
      this.hasNews ||= entry !== known
    }
    return entry[1]
  }

  /** Ends a pass over the files, and drops the entries that it did not use. */
  settle(): void {
    const isStale = this.hasNews || this.asked.size !== this.known.size
    ;[this.known, this.asked, this.hasNews] = [this.asked, new Map(), false]
    if (!isStale || this.known.size < WORTH_STORING) return
    const temporary = `${this.path}.${process.pid}.tmp`
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 })
      writeFileSync(temporary, JSON.stringify({ format: this.format, entries: [...this.known] }), {
        mode: 0o600,
      })
      renameSync(temporary, this.path)
    } catch (error) {
      logFault('saving a cache', error)
      // The cache is optional, but on a full disk the partial file must not stay.
      rm(temporary, () => undefined)
    }
  }
}
