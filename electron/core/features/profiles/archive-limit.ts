import { failure } from '#shared/problems'

const GIBIBYTES = 2
const FILES = 200_000

/** Returns a function that counts one more entry, and throws once the archive is past its limit. */
export function archiveLimit(path: string): (size: number) => void {
  let [bytes, files] = [0, 0]
  return (size) => {
    bytes += size
    if (++files > FILES || bytes > GIBIBYTES * 2 ** 30)
      throw failure('profileTooLarge', { path, gibibytes: GIBIBYTES, files: FILES })
  }
}
