import type { Profile } from '#core/config'
import { getSession, listSessions } from '#core/sessions'
import type { Session } from '#shared/chat'
import { attempt, Failure, type Result } from '#shared/problems'

/** The session that a doctor compares with: the one named, or the latest. Only a wrong id throws. */
export async function sessionToExamine(
  profile: Profile,
  asked?: string,
): Promise<Result<Session | undefined>> {
  const found = await attempt(async () => {
    const id = asked ?? (await listSessions(profile))[0]?.id
    return id === undefined ? undefined : getSession(profile, id)
  })
  if (!found.ok && found.problem.code === 'sessionMissing') throw new Failure(found.problem)
  return found
}
