import { errorCode } from './files/errors.ts'

/** Another user's process counts. */
function canBeFound(target: number): boolean {
  try {
    return process.kill(target, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** Zero and below name groups, not processes. */
export const isAlive = (pid: number) => pid > 0 && canBeFound(pid)

/** Whether something that a command started still runs. Windows cannot tell. */
export const groupLives = (pid: number) => process.platform !== 'win32' && canBeFound(-pid)
