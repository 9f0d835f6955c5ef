// While a command runs without the fence, Talaria's processes note their edits to settings files,
// so that those are not taken for the command's.
import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { cannotWrite, ifAbsent, isAlive } from '#core/platform'
import { parseJson, textOf } from '#shared/lib'
import { logged } from '#shared/problems'
import type { Profile } from './host.ts'
import { ownPath } from './paths.ts'
import { makeOwnFolder } from './profile-folder.ts'

export interface OwnEdit {
  path: string
  before: Uint8Array | null
  after: Uint8Array | null
}

const folderOf = (profile: Profile) => ownPath(profile, 'watches')
const pack = (bytes: Uint8Array | null) => bytes && Buffer.from(bytes).toString('base64')
const unpack = (base64: unknown) => (typeof base64 === 'string' ? Buffer.from(base64, 'base64') : null)

/** The caller holds the file's lock. */
export async function noteOwnEdit(profile: Profile, { path, before, after }: OwnEdit): Promise<void> {
  const line = `${JSON.stringify([relative(profile.dir, path), pack(before), pack(after)])}\n`
  for (const name of await readdir(folderOf(profile)).catch(ifAbsent([]))) {
    const notes = join(folderOf(profile), name)
    const isFollowed = isAlive(Number.parseInt(name))
    await (isFollowed ? appendFile(notes, line, { mode: 0o600 }) : rm(notes, { force: true })).catch(
      logged('noting an edit'),
    )
  }
}

export async function followOwnEdits(profile: Profile) {
  const path = join(folderOf(profile), `${process.pid}-${randomUUID()}`)
  await makeOwnFolder(profile)
  await mkdir(folderOf(profile), { recursive: true })
    .then(() => writeFile(path, '', { mode: 0o600 }))
    .catch(cannotWrite(path))
  return {
    /** Those since the last call. The caller holds the locks of their files. */
    async take(): Promise<OwnEdit[]> {
      const lines = (await readFile(path, 'utf8').catch(ifAbsent(''))).split('\n').filter(Boolean)
      if (lines.length > 0) await writeFile(path, '')
      return lines.map((line) => {
        const [file, before, after] = [parseJson(line)].flat()
        return { path: join(profile.dir, textOf(file)), before: unpack(before), after: unpack(after) }
      })
    },
    [Symbol.asyncDispose]: () => rm(path, { force: true }),
  }
}
