import { once, setMaxListeners } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import { errorCode, InFlight } from '#core/platform'
import { failure, messageOf, problem, problemOf } from '#shared/problems'
import type { Service } from '../lib/service.ts'
import { isLoopbackAddress } from './access.ts'
import { SILENCE_MS } from './body.ts'
import { addressOf, configure, type ApiConfig } from './config.ts'
import { createRoutes } from './routes.ts'
import { Runs } from './runs.ts'

const TIMEOUTS = {
  headersTimeout: SILENCE_MS,
  // For receiving a request. A turn may take any time.
  requestTimeout: 60_000,
  // Longer than clients keep a connection, so that none is closed under a new call.
  keepAliveTimeout: 120_000,
  connectionsCheckingInterval: 2000,
}
/** How long clients get to read their last bytes. */
const DRAIN_MS = 2000

async function listen(server: Server, { host, port }: ApiConfig): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') throw failure('apiPortInUse', { host, port })
    throw failure('apiCannotListen', { host, port, cause: messageOf(error) })
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it listens, and on a port
  return server.address() as AddressInfo
}

export const service: Service<ApiConfig> = {
  configure,
  async run(context, config) {
    const { signal } = context
    // Each body that is being read listens to it.
    setMaxListeners(0, signal)
    const server = createServer(TIMEOUTS)
    const { address, port } = await listen(server, config)
    const isExposed = !isLoopbackAddress(address)
    const runs = new Runs(context)
    // In the window, Request and Response belong to the whole main process.
    const respond = getRequestListener(createRoutes(context, config, runs, isExposed).fetch, {
      overrideGlobalObjects: false,
    })
    const answering = new InFlight()
    function take(request: IncomingMessage, response: ServerResponse): void {
      void answering.add(new Promise((resolve) => response.once('close', resolve)))
      void respond(request, response)
    }
    // A client that sends `Expect: 100-continue` is told to go on only if its body will be read.
    server.on('request', take).on('checkContinue', take)
    server.on('error', (error) => context.log(problemOf(error)))
    context.report({
      status: 'running',
      address: addressOf(address, port),
      problem: isExposed ? problem('apiExposed', { host: config.host }) : undefined,
    })

    if (!signal.aborted) await once(signal, 'abort')
    const closed = new Promise((resolve) => server.close(resolve))
    await runs.settled()
    await Promise.race([answering.settled(), sleep(DRAIN_MS, undefined, { ref: false })])
    server.closeAllConnections()
    await closed
  },
}
