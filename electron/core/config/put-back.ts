import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { compactStamp } from '#core/platform'
import type { Profile } from './host.ts'
import { ownPath } from './paths.ts'

/** A new place for the version of a file that is displaced when the file is put back. */
export const putBackPath = (profile: Profile, path: string) =>
  ownPath(
    profile,
    'put-back',
    `${compactStamp(profile.host.now())}-${randomUUID().slice(0, 4)}-${basename(path)}`,
  )
