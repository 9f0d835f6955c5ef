// A temporary file's name includes its writer's pid, so that orphans can be removed without a lock.
import { randomBytes } from 'node:crypto'
import { lstat, readdir, unlink } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { HOUR_MS } from '#shared/lib'
import { sha256 } from '../hash.ts'
import { isAlive } from '../process-alive.ts'
import { ifAbsent } from './errors.ts'

/** No write takes this long, whichever machine it runs on. */
const ABANDONED_MS = HOUR_MS
const NAME = /^\.talaria-[\da-f]{8}-([\da-f]{8})-(\d+)-[\da-f]{12}\.tmp$/

const machine = () => sha256(hostname()).slice(0, 8)
export const temporaryPrefix = (target: string) => `.talaria-${sha256(basename(target)).slice(0, 8)}-`

export function temporaryBeside(target: string): string {
  const owner = `${machine()}-${process.pid}`
  return join(dirname(target), `${temporaryPrefix(target)}${owner}-${randomBytes(6).toString('hex')}.tmp`)
}

const swept = new Set<string>()

/** A process looks at each folder once, or a thousand writes to one folder would list it a thousand times. */
export async function sweepTemporaries(dir: string): Promise<void> {
  if (swept.has(dir)) return
  swept.add(dir)
  for (const name of await readdir(dir).catch(ifAbsent([]))) {
    const [, madeOn, pid] = NAME.exec(name) ?? []
    if (!pid) continue
    const path = join(dir, name)
    try {
      const isOrphan = madeOn === machine() && !isAlive(Number(pid))
      if (isOrphan || Date.now() - (await lstat(path)).mtimeMs > ABANDONED_MS) await unlink(path)
    } catch {
      // Another process removed it first, or the write that follows will report the fault.
    }
  }
}
