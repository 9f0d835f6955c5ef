// For the unit tests: a home with a scripted model that has agreed to a provider on loopback.
import { onTestFinished } from 'vitest'
import { writeAsUser } from '#core/changes/gate.ts'
import { deliver } from '#core/external-memory/deliver.ts'
import { externalStatus } from '#core/external-memory/status.ts'
import { chatHome } from './chat.ts'
import { startMem0 } from './recall-servers.ts'

export async function closing<Server extends { close(): void }>(starting: Promise<Server>) {
  const server = await starting
  onTestFinished(() => server.close())
  return server
}

export async function homeWith(server, { options = '', files = {}, host = {} } = {}) {
  let ahead = 0
  const now = () => Date.now() + ahead
  const home = await chatHome(
    { ...server.files, ...files },
    { config: server.agreed(options), host: { now, ...host } },
  )
  return {
    ...home,
    wait: (ms) => void (ahead += ms),
    status: () => externalStatus(home.profile),
    deliver: (delivery = {}) => deliver(home.profile, delivery),
    edit: (operation) =>
      writeAsUser(home.profile, [{ kind: 'memory', target: 'memory', operations: [operation] }]),
    /** One turn, which is queued but not sent. `warned` has the codes of its warnings. */
    async talk(text, request = {}) {
      const warned: string[] = []
      const onEvent = (event) => event.type === 'warning' && warned.push(event.problem.code)
      return { ...(await home.say(text, { onEvent, ...request })), warned }
    },
  }
}

export async function mem0Home(options = {}) {
  const mem0 = await closing(startMem0({ key: 'm0-test-key' }))
  return { mem0, home: await homeWith(mem0, options) }
}
