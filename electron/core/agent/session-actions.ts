// Work on a session other than a turn. None of it changes the prefix.
import { loadSettings, type Profile } from '#core/config'
import { endpointFor } from '#core/models'
import { onProblem } from '#core/platform'
import { appendMessage, getSession, liveMessages, restoreVersion, type HeldSession } from '#core/sessions'
import { failure } from '#shared/problems'
import { stopBackgroundReviews } from './background-review.ts'
import { compressNow, contextTokens } from './compress.ts'
import { findDrift, tell } from './drift.ts'
import { openSession } from './open-session.ts'
import { writeSummary } from './summary-writer.ts'
import { takeSession, type SessionWork } from './take-session.ts'
import { setTurnState } from './turn-changes.ts'
import type { TurnRequest } from './turn.ts'

async function withSession<T>(
  profile: Profile,
  id: string,
  work: SessionWork,
  act: (held: HeldSession) => Promise<T>,
): Promise<T> {
  const held = await takeSession(profile, await getSession(profile, id), work)
  return act(held).finally(held.release)
}

/** Resolves to the estimated size of a request, before and after. */
export function compressSession(
  profile: Profile,
  id: string,
  work: SessionWork & Pick<TurnRequest, 'model' | 'ignoreUserConfig'>,
): Promise<{ before: number; after: number }> {
  return withSession(profile, id, work, async (held) => {
    const settings = await loadSettings(profile, work)
    const before = contextTokens(held)
    await compressNow(held, settings, endpointFor(settings, held.session.choice, work.model))
    return { before, after: contextTokens(held) }
  })
}

/** Appends a note of what has changed on disk, which leaves the cached prefix intact. */
export function tellSession(profile: Profile, id: string, work: SessionWork, only?: string[]): Promise<void> {
  return withSession(profile, id, work, async ({ session, history, record }) => {
    const drift = (await findDrift(profile, session, history)).filter(
      ({ key }) => only?.includes(key) ?? true,
    )
    if (drift.length === 0) throw failure('nothingToChange')
    const told = Object.fromEntries(drift.map((change) => [change.key, tell(change)]))
    const text = Object.values(told)
      .map(({ words }) => words)
      .join('\n\n')
    await record({ role: 'note', kind: 'update', told, text })
  })
}

export const changeTurn =
  (wanted: 'applied' | 'reverted', turn?: number) => (profile: Profile, id: string, work: SessionWork) =>
    withSession(profile, id, work, (held) => setTurnState(held, wanted, turn))

/** Goes back to another version of one of the user's messages. The next turn continues from it. */
export async function showVersion(profile: Profile, id: string, version: number): Promise<void> {
  await restoreVersion(profile, id, version, profile.host.now())
  stopBackgroundReviews(profile, id)
}

/** Opens a session with a fresh prefix and a summary of this one. Resolves to its id. */
export function handOver(profile: Profile, id: string, work: SessionWork): Promise<string> {
  return withSession(profile, id, work, async (held) => {
    const { cwd, skills, ignoreRules, choice, title } = held.session
    const settings = await loadSettings(profile, { source: work.source })
    const endpoint = endpointFor(settings, choice)
    const { text, usage } = await writeSummary(held, settings, endpoint, liveMessages(held.history))
    const options = { source: work.source, cwd, ignoreRules, choice, title }
    // The session's skills may have been deleted, which must not block the handover.
    const next = await openSession(profile, settings, { ...options, skills }).catch(
      onProblem('noRequestedSkill', () => openSession(profile, settings, options)),
    )
    if (text)
      await appendMessage(
        profile,
        next.id,
        { role: 'note', kind: 'handover', from: id, text, usage },
        profile.host.now(),
      )
    return next.id
  })
}
