// A session's copy of its working folder, which gives the "before" of what a command changes.
import { randomUUID } from 'node:crypto'
import { open, readFile, rm, type FileHandle } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { EDIT_LIMIT, ifAbsent } from '#core/platform'
import { logged } from '#shared/problems'
import type { Stamp } from './stamps.ts'

const MAX_BYTES = 512 * 2 ** 20
const AT_ONCE = 32

/** The copies lie one after another in a file that has no name, so nothing of them outlasts this process. */
export class FolderCopy implements AsyncDisposable {
  private readonly places = new Map<string, { position: number; length: number }>()
  private file?: Promise<FileHandle>
  private size = 0

  /** Copies each file that it does not have in that state, as far as there is room. */
  async add(files: Map<string, Stamp>, largest = EDIT_LIMIT): Promise<void> {
    const due = [...files].filter(
      ([path, { stamp, size }]) => size <= largest && !this.places.has(stamp + path),
    )
    const queue = due.toSorted(([, a], [, b]) => a.size - b.size).values()
    const copyNext = async () => {
      for (const [path, { stamp }] of queue) {
        const bytes = this.size < MAX_BYTES && (await readFile(path).catch(ifAbsent()))
        if (!bytes) continue
        const place = { position: this.size, length: bytes.length }
        this.size += bytes.length
        await (await this.opened()).write(bytes, place)
        this.places.set(stamp + path, place)
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, copyNext))
  }

  async read(path: string, { stamp }: Stamp): Promise<Buffer | undefined> {
    const place = this.places.get(stamp + path)
    return place && (await (await this.opened()).read(Buffer.alloc(place.length), place)).buffer
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.file?.catch(logged('opening the copy of the folder')))?.close()
  }

  private opened(): Promise<FileHandle> {
    const path = join(tmpdir(), `talaria-copy-${randomUUID()}`)
    return (this.file ??= open(path, 'wx+', 0o600).then((file) => rm(path).then(() => file)))
  }
}
