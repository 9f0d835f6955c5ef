// The same system calls that Hermes makes, since no other kind of lock excludes it.
import { closeSync, constants, openSync } from 'node:fs'
import { toNamespacedPath } from 'node:path'
import koffi from 'koffi'

/** Takes the lock if it is free, and returns the function that releases it. */
export type TryLock = (path: string) => (() => void) | undefined

function posixLock(): TryLock {
  const EXCLUSIVE_NO_WAIT = 2 | 4
  const flock: (fd: number, operation: number) => number = koffi.load(null).func('int flock(int, int)')

  return (path) => {
    const fd = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW, 0o600)
    if (flock(fd, EXCLUSIVE_NO_WAIT) === 0) return () => closeSync(fd)
    const errno = koffi.errno()
    closeSync(fd)
    if (errno === koffi.os.errno.EAGAIN || errno === koffi.os.errno.EINTR) return undefined
    throw new Error(`flock failed with errno ${errno}`)
  }
}

function windowsLock(): TryLock {
  const [READ_WRITE, SHARE_ALL, OPEN_ALWAYS, NORMAL] = [0xc0000000, 7, 4, 0x80]
  const kernel = koffi.load('kernel32.dll')
  const range = 'intptr_t, uint32_t, uint32_t, uint32_t, uint32_t'
  const createFile: (...args: unknown[]) => number = kernel.func(
    'intptr_t __stdcall CreateFileW(str16, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *)',
  )
  const lockFile = kernel.func(`int __stdcall LockFile(${range})`)
  const unlockFile = kernel.func(`int __stdcall UnlockFile(${range})`)
  const closeHandle = kernel.func('int __stdcall CloseHandle(intptr_t)')

  return (path) => {
    const handle = createFile(toNamespacedPath(path), READ_WRITE, SHARE_ALL, null, OPEN_ALWAYS, NORMAL, null)
    if (handle === -1) throw new Error('the lock file cannot be opened')
    if (lockFile(handle, 0, 0, 1, 0) === 0) {
      closeHandle(handle)
      return undefined
    }
    return () => {
      unlockFile(handle, 0, 0, 1, 0)
      closeHandle(handle)
    }
  }
}

export const tryLock: TryLock = process.platform === 'win32' ? windowsLock() : posixLock()
