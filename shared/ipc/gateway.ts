import { z } from 'zod'
import { SERVICE_NAMES, type GatewayStatus } from '../gateway.ts'
import { call, profile } from './call.ts'

const service = { ...profile, service: z.enum(SERVICE_NAMES) }

export const GATEWAY_CALLS = {
  'gateway.status': call<GatewayStatus>()(profile),
  'gateway.set': call()({ ...service, setting: z.enum(['enabled', 'tools']), on: z.boolean() }),
  'gateway.retry': call()(service),
}
