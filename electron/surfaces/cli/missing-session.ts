import type { Command } from 'commander'
import { textOf } from '#shared/lib'
import { logFault, problem, type Problem } from '#shared/problems'

/** `session search` lists Hermes's conversations too, so an id that is not ours may still be right. */
export async function explainHermesSession(cause: Problem, command: Command): Promise<Problem> {
  if (cause.code !== 'sessionMissing') return cause
  const [{ readTranscript }, { profileOf }] = await Promise.all([
    import('#core/sessions/search/read.ts'),
    import('./context.ts'),
  ])
  const id = textOf(cause.params.id)
  try {
    await readTranscript(await profileOf(command), id, 'hermes')
    return problem('sessionOfHermes', { id })
  } catch (error) {
    logFault("looking for a session among Hermes's", error)
    return cause
  }
}
