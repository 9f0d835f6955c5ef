// Evaluated tokens on disk. Each state is a file of llama.cpp's, and a note of its tokens and checksum.
import { randomBytes } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { chmod, mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { z } from 'zod'
import { ifAbsent, sha256 } from '#core/platform'
import { HOUR_MS, parseJson } from '#shared/lib'
import { logFault, logged } from '#shared/problems'
import { commonLength } from './prompt.ts'

const note = z.object({
  tokens: z.array(z.int()),
  /** The number of tokens before the last reply, which every later state of the conversation begins with. */
  settled: z.int(),
  checksum: z.int(),
})

export type State = z.infer<typeof note> & { name: string; path: string }
export type StateKind = 'prefix' | 'conversation'

async function checksumOf(path: string): Promise<number> {
  let checksum = 0
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 22 }))
    checksum = crc32(chunk, checksum)
  return checksum
}

export class StateStore {
  private readonly dir: string
  private readonly model: string
  private readonly capBytes: number

  /** `model` names all that a state depends on besides its tokens. */
  constructor(dir: string, model: string, capBytes: number) {
    this.dir = dir
    this.model = sha256(model).slice(0, 16)
    this.capBytes = capBytes
  }

  /** The intact state with the longest common prefix above `least` tokens. Damaged states are dropped. */
  async best(tokens: readonly number[], least: number): Promise<State | undefined> {
    const candidates = (await this.states())
      .map((state) => ({ state, shared: commonLength(state.tokens, tokens) }))
      .filter(({ shared }) => shared > least)
      .toSorted((a, b) => b.shared - a.shared || a.state.tokens.length - b.state.tokens.length)
    for (const { state } of candidates) {
      // llama.cpp would abort on a damaged file, or worse, go on with it.
      if ((await checksumOf(state.path).catch(logged('checking an evaluated state'))) === state.checksum) {
        await this.touch(state.name)
        return state
      }
      await this.drop(state.name)
    }
    return undefined
  }

  /** Whether this exact prefix is stored. It also marks the state as recently used. */
  hasPrefix(tokens: readonly number[]): Promise<boolean> {
    return this.touch(this.nameOf('prefix', tokens))
  }

  /** It never throws: without room on disk, tokens are only evaluated again. */
  async save(
    kind: StateKind,
    tokens: readonly number[],
    settled: number,
    write: (path: string) => Promise<unknown>,
  ): Promise<void> {
    if (this.capBytes === 0) return
    const name = this.nameOf(kind, tokens)
    const path = join(this.dir, `${name}.state`)
    const temporary = `${path}.${randomBytes(4).toString('hex')}.tmp`
    try {
      await mkdir(this.dir, { recursive: true, mode: 0o700 })
      await write(temporary)
      if ((await stat(temporary)).size > this.capBytes) return
      await chmod(temporary, 0o600)
      const checksum = await checksumOf(temporary)
      // The note comes first, since another process drops a state that has none.
      await writeFile(join(this.dir, `${name}.json`), JSON.stringify({ tokens, settled, checksum }), {
        mode: 0o600,
      })
      await rename(temporary, path)
      for (const old of kind === 'conversation' ? await this.states() : []) {
        if (old.name !== name && old.name.startsWith(kind) && commonLength(old.tokens, tokens) >= old.settled)
          await this.drop(old.name)
      }
      await this.trim()
    } catch (error) {
      logFault('saving an evaluated state', error)
      await this.drop(name)
    } finally {
      await rm(temporary, { force: true }).catch(logged('removing a temporary file'))
    }
  }

  async drop(name: string): Promise<void> {
    await Promise.allSettled(
      ['json', 'state'].map((ending) => rm(join(this.dir, `${name}.${ending}`), { force: true })),
    )
  }

  private nameOf(kind: StateKind, tokens: readonly number[]): string {
    return `${kind}-${this.model}-${sha256(tokens.join()).slice(0, 32)}`
  }

  private touch(name: string): Promise<boolean> {
    return utimes(join(this.dir, `${name}.state`), new Date(), new Date()).then(
      () => true,
      () => false,
    )
  }

  private async states(): Promise<State[]> {
    const files = this.capBytes > 0 ? await readdir(this.dir).catch(ifAbsent([])) : []
    const states: State[] = []
    for (const file of files.filter((name) => name.includes(this.model) && name.endsWith('.state'))) {
      const name = file.slice(0, -'.state'.length)
      const read = note.safeParse(
        parseJson(await readFile(join(this.dir, `${name}.json`), 'utf8').catch(ifAbsent(''))),
      )
      const isSound = read.success && name.endsWith(sha256(read.data.tokens.join()).slice(0, 32))
      if (isSound) states.push({ ...read.data, name, path: join(this.dir, file) })
      else await this.drop(name)
    }
    return states
  }

  /** The cap covers every model's states. Conversations go before prefixes, and the least recently used first. */
  private async trim(): Promise<void> {
    const files = await Promise.all(
      (await readdir(this.dir)).map(async (file) => ({
        file,
        stats: await stat(join(this.dir, file)).catch(ifAbsent()),
      })),
    )
    const names = new Set(files.map(({ file }) => file))
    const isLeftOver = (file: string) =>
      file.endsWith('.tmp') || !names.has(file.replace(/\.json$/, '.state'))
    for (const { file, stats } of files) {
      if (isLeftOver(file) && Date.now() - (stats?.mtimeMs ?? 0) > HOUR_MS)
        await rm(join(this.dir, file), { force: true })
    }
    const worth = ({ file }: { file: string }) => Number(file.startsWith('prefix'))
    let room = this.capBytes
    const kept = files
      .filter(({ file }) => file.endsWith('.state'))
      .toSorted((a, b) => worth(b) - worth(a) || (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))
    for (const { file, stats } of kept) {
      const name = file.slice(0, -'.state'.length)
      const size =
        (stats?.size ?? 0) + (files.find((other) => other.file === `${name}.json`)?.stats?.size ?? 0)
      if (size > room) await this.drop(name)
      else room -= size
    }
  }
}
