// The error log: one file shared by all of Talaria's processes, rotated once.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { logFault, logTo } from '#shared/problems'
import { userFolder } from './user-folders.ts'

const MOST_BYTES = 500_000

type Machine = Parameters<typeof userFolder>[0]

export const logPath = (machine: Machine) => join(userFolder(machine, 'cache'), 'logs', 'talaria.log')

export function appendToLog(path: string, program: string, entry: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) renameSync(path, `${path}.1`)
    appendFileSync(path, `${new Date().toISOString()} ${program} ${entry}\n`, { mode: 0o600 })
  } catch {
    // If the log cannot be written, there is nowhere to report that.
  }
}

/** `program` names this process or thread in its entries. */
export function startLog(program: string): void {
  const machine = { env: process.env, userHome: homedir(), platform: process.platform }
  logTo((entry) => appendToLog(logPath(machine), program, entry))
  process.on('uncaughtExceptionMonitor', (error) => logFault('uncaught', error))
}
