// For the unit tests: a scratch home with a scripted model and a Bot API server of its own.
import { expect, onTestFinished } from 'vitest'
import { Gateway } from '../electron/surfaces/gateway/gateway.ts'
import { chatHome } from './chat.ts'
import { startGateway } from './gateway.ts'
import { startTelegramServer } from './telegram-server.ts'

const ENABLED = 'talaria:\n  telegram:\n    enabled: true\n'

/** `config` goes last; indented by four, it adds to `talaria.telegram`. */
export async function telegramHome({ files = {}, config = '', env = '', host = {} } = {}) {
  const telegram = await startTelegramServer()
  onTestFinished(() => telegram.close())
  const base = telegram.config + ENABLED
  const home = await chatHome({ '.env': telegram.env + env, ...files }, { config: base + config, host })

  /** The gateway, in this process. */
  async function open() {
    const gateway = new Gateway(home.profile)
    const log: string[] = []
    gateway.on('log', (_, entry) => log.push(entry.message))
    onTestFinished(() => gateway.close())
    await gateway.sync()
    const state = () => gateway.stateOf('telegram')
    await expect
      .poll(() => state().status !== 'starting' || state().problem, { timeout: 10_000 })
      .toBeTruthy()
    return { gateway, log, state }
  }

  /** The built `talaria gateway`. */
  function spawn() {
    const process = startGateway(home)
    onTestFinished(async () => {
      await process.stop('SIGKILL')
    })
    return process
  }
  return {
    ...home,
    write: (more) => home.write(more),
    telegram,
    open,
    spawn,
    configure: (more) => home.configure(base + more),
  }
}

export async function runningBot(options = {}) {
  const home = await telegramHome(options)
  return { ...home, ...(await home.open()) }
}

/** The user's messages in a request to the model. */
export const heard = (request) =>
  JSON.stringify(request.body.messages.filter(({ role }) => role === 'user').map(({ content }) => content))
