// What config.yaml says of external memory.
import { CONFIG_DEFAULTS, countOf, intervalOf, switchOf, type Settings } from '#core/config'
import { RECALL_WAIT_MS } from '#shared/external-memory'
import { textOf, valueAt } from '#shared/lib'

export const OUTBOX_FILE = 'recall.db'

export const optionPath = (...keys: string[]) => ['talaria', 'recall', ...keys]

export function recallOptions({ values }: Settings) {
  const at = (key: string) => valueAt(values, optionPath(key))
  const defaults = CONFIG_DEFAULTS.talaria.recall
  return {
    provider: textOf(valueAt(values, ['memory', 'provider'])).toLowerCase(),
    /** The id of the destination that the user has agreed to, if any. */
    agreedTo: switchOf(at('enabled')) ? textOf(at('agreed_to')) : '',
    /** Under which names. Consent that was written without them holds for any. */
    agreedAs: textOf(at('agreed_as')),
    waitMs: Math.min(countOf(at('wait_ms')) ?? defaults.wait_ms, RECALL_WAIT_MS.max),
    exitWaitMs: Math.min(intervalOf(at('exit_wait_ms')) ?? defaults.exit_wait_ms, 600_000),
  }
}

/** Whether anything more of this folder is worth loading. The destination is yet to be checked. */
export function mayRecall(settings: Settings): boolean {
  const { provider, agreedTo } = recallOptions(settings)
  return provider !== '' && agreedTo !== '' && switchOf(settings.env.HERMES_IGNORE_RULES) !== true
}
