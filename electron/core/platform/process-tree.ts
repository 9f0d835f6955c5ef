import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { logged } from '#shared/problems'
import { groupLives, isAlive } from './process-alive.ts'

/** How long a process gets to clean up, or to finish writing. */
export const GRACE_MS = 1000
const POLL_MS = 25
const isWindows = process.platform === 'win32'
const run = promisify(execFile)

/** Waits for its input to close, which happens however this program ends. */
const WATCHDOG = `read _; kill -s KILL -- "-$1" "$1"
for file in $(grep -ls "$2=" /proc/[0-9]*/environ); do pid=\${file#/proc/}; kill -s KILL "\${pid%/*}"; done`

/** A process and all that it starts. On Linux that includes daemons, which are known by a variable that they inherit. */
export class ProcessTree implements Disposable {
  /** Its first process, once that has started. */
  pid?: number
  private readonly mark = `TALARIA_TREE_${randomBytes(6).toString('hex').toUpperCase()}`
  private watchdog?: ChildProcess

  /** To add to the first process's environment. */
  get variables(): Record<string, string> {
    return { [this.mark]: '1' }
  }

  /** Has it killed if this program dies, until this is disposed of. */
  tether(): void {
    if (isWindows || !this.pid || this.watchdog) return
    this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'talaria-watchdog', String(this.pid), this.mark], {
      cwd: '/',
      env: { PATH: process.env.PATH },
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', logged('starting a watchdog'))
    this.watchdog.unref()
    if (this.watchdog.stdin instanceof Socket) this.watchdog.stdin.unref()
  }

  /** Windows cannot tell. It looks only at higher process ids, which is quick, and right until the ids wrap. */
  async lives(): Promise<boolean> {
    return this.pid !== undefined && (groupLives(this.pid) || (await this.marked(this.pid)).length > 0)
  }

  async kill(): Promise<void> {
    const { pid } = this
    if (!pid) return
    if (isWindows) {
      await run('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }).catch(
        logged('killing a process tree'),
      )
      return
    }
    const others = [...(await descendants(pid)), ...(await this.marked())]
    send([-pid, ...others], 'SIGTERM')
    for (let waited = 0; waited < GRACE_MS && (groupLives(pid) || others.some(isAlive)); waited += POLL_MS)
      await sleep(POLL_MS)
    send([-pid, ...others.filter(isAlive), ...(await this.marked())], 'SIGKILL')
  }

  [Symbol.dispose](): void {
    this.watchdog?.kill('SIGKILL')
    this.watchdog = undefined
  }

  private async marked(from = 1): Promise<number[]> {
    if (process.platform !== 'linux') return []
    const pids = (await readdir('/proc')).map(Number).filter((pid) => pid >= from)
    // Another user's process cannot be read, and neither can one that has just ended.
    const environments = await Promise.all(
      pids.map((pid) => readFile(`/proc/${pid}/environ`).catch(() => undefined)),
    )
    return pids.filter((_, at) => environments[at]?.includes(`${this.mark}=`))
  }
}

/** Those that have left the leader's group would miss its signal. */
async function descendants(leader: number): Promise<number[]> {
  const listing = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=']).catch(
    logged('listing processes'),
  )
  const rows = (listing?.stdout.trim().split('\n') ?? []).map((line) => {
    const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number)
    return { pid, parent, group }
  })
  // A leader without a group of its own counts only while it is our child, since its id may have been reused.
  const tree = new Set(
    rows.filter(({ pid, parent, group }) => group === leader || (pid === leader && parent === process.pid)),
  )
  for (const member of tree) for (const row of rows) if (row.parent === member.pid) tree.add(row)
  return [...tree].filter(({ group }) => group !== leader).map(({ pid }) => pid)
}

export function send(targets: number[], signal: NodeJS.Signals): void {
  for (const target of targets) {
    try {
      process.kill(target, signal)
    } catch {
      // It has ended already.
    }
  }
}
