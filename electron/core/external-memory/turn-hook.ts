// What a turn calls. Without a provider, nothing further is loaded or read.
import type { Settings } from '#core/config'
import type { HeldSession } from '#core/sessions'
import { problem, problemOf } from '#shared/problems'
import { mayRecall } from './options.ts'
import type { ExternalTurn } from './turn.ts'

export async function externalTurnFor(
  held: HeldSession,
  settings: Settings,
  source: string,
): Promise<ExternalTurn | undefined> {
  if (!mayRecall(settings) || held.session.ignoreRules || !settings.surface.learns) return undefined
  try {
    return await (await import('./turn.ts')).turnRecall(held, settings, source)
  } catch (error) {
    held.emit({ type: 'warning', problem: problem('recallUnused', { cause: problemOf(error) }) })
    return undefined
  }
}
