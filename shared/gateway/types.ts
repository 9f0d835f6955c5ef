import type { Problem } from '#shared/problems'

/** What runs without a user at the window. Each is off until `talaria.<name>.enabled`. */
export const SERVICE_NAMES = ['cron', 'api', 'telegram'] as const
export type ServiceName = (typeof SERVICE_NAMES)[number]

export interface ServiceState {
  status: 'off' | 'starting' | 'running' | 'failed'
  /** Where it can be reached: an address, or a bot's name. */
  address?: string
  /** Why it failed, or the last error while it retries. */
  problem?: Problem
}

export type GatewayStatus = Record<ServiceName, ServiceState & { enabled: boolean }>
