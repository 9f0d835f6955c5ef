import type { Settings } from '#core/config'
import { RECALL_WAIT_MS } from '#shared/external-memory'
import { switchOf } from '#shared/lib'

export const OUTBOX_FILE = 'recall.db'

export const optionPath = (...keys: string[]) => ['talaria', 'recall', ...keys]

export function externalOptions({ config }: Settings) {
  const { recall } = config.talaria
  return {
    provider: config.memory.provider.toLowerCase(),
    agreedTo: recall.enabled ? recall.agreed_to : '',
    agreedAs: recall.agreed_as,
    waitMs: Math.min(recall.wait_ms, RECALL_WAIT_MS.max),
    exitWaitMs: Math.min(recall.exit_wait_ms, 600_000),
  }
}

/** A cheap check of whether external memory may be on. It does not check the destination. */
export function mayRecall(settings: Settings): boolean {
  const { provider, agreedTo } = externalOptions(settings)
  return provider !== '' && agreedTo !== '' && switchOf(settings.env.HERMES_IGNORE_RULES) !== true
}
