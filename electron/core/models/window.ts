import type { Host } from '../home/host.ts'
import type { Endpoint } from './endpoint.ts'

const ASSUMED_WINDOW = 128_000

/** How many tokens the model takes at once. It never throws. */
export async function contextWindow(_host: Host, endpoint: Endpoint): Promise<number> {
  return endpoint.contextLength ?? ASSUMED_WINDOW
}
