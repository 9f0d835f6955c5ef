import { z } from 'zod'
import { call, profile } from '#shared/lib/call.ts'
import { SERVICE_NAMES, type GatewayStatus } from './types.ts'

const service = { ...profile, service: z.enum(SERVICE_NAMES) }

export const GATEWAY_CALLS = {
  'gateway.status': call<GatewayStatus>()(profile),
  'gateway.retry': call()(service),
}
