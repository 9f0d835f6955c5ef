import type { Profile } from '#core/config'
import { failure, problemOf } from '#shared/problems'
import type { Origin, Passage } from '#shared/search'
import { hermesPassage, hermesTranscript } from './hermes.ts'
import { listErased, ownPassage, ownTranscript } from './own.ts'
import type { PassageRequest, Transcript } from './passage.ts'

/** Without an origin, ours is tried first. */
async function fromEither<T>(
  id: string,
  origin: Origin | undefined,
  own: () => Promise<T>,
  theirs: () => Promise<T | undefined>,
): Promise<T> {
  try {
    if (origin !== 'hermes') return await own()
  } catch (error) {
    if (origin || problemOf(error).code !== 'sessionMissing') throw error
  }
  const found = await theirs()
  if (!found) throw failure('sessionMissing', { id })
  return found
}

export function readPassage(profile: Profile, request: PassageRequest, origin?: Origin): Promise<Passage> {
  const theirs = async () => hermesPassage(profile, request, await listErased(profile))
  return fromEither(request.sessionId, origin, () => ownPassage(profile, request), theirs)
}

export function readTranscript(profile: Profile, id: string, origin?: Origin): Promise<Transcript> {
  const theirs = async () => hermesTranscript(profile, id, 'whole', await listErased(profile))
  return fromEither(id, origin, () => ownTranscript(profile, id), theirs)
}
