// The built `talaria gateway` as a real process on a scratch home.
import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { join } from 'node:path'
import { OpenAI } from 'openai'
import { projectDir } from './scratch.ts'

const PATIENCE_MS = 30_000

export const API_KEY = 'a-key-for-tests-only'
/** A .env that has the API listen on a port of the system's choosing. */
export const apiEnv = (key = API_KEY) => `API_SERVER_ENABLED=true\nAPI_SERVER_PORT=0\nAPI_SERVER_KEY=${key}\n`

/** The official client, for the address that the API reports. */
export const apiClient = (baseURL, options = {}) => new OpenAI({ baseURL, apiKey: API_KEY, ...options })

/** `args` follow `gateway`. The caller must `stop` it. */
export function startGateway(scratch, { args = [] as string[], env = {} } = {}) {
  const child = spawn(process.execPath, [join(projectDir, 'bin', 'talaria.js'), 'gateway', ...args], {
    cwd: scratch.userHome,
    env: { ...scratch.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const said = { stdout: '', stderr: '' }
  const news = new EventEmitter()
  let hasEnded = false
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      said[stream] += text
      news.emit('news')
    })
  }
  const finished = once(child, 'close').then(([code]) => {
    hasEnded = true
    news.emit('news')
    return { ...said, code }
  })
  const output = () => said.stdout + said.stderr

  /** The `nth` match of a pattern in what it has printed, once there is one. */
  async function waitFor(pattern, nth = 1) {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    for (;;) {
      const match = [...output().matchAll(new RegExp(pattern, 'gm'))][nth - 1]
      if (match) return match
      if (hasEnded || signal.aborted) throw new Error(`The gateway never printed ${pattern}:\n${output()}`)
      await once(news, 'news', { signal }).catch(() => undefined)
    }
  }

  return {
    child,
    /** Its exit code, stdout and stderr. */
    finished,
    output,
    waitFor,
    /** Waits for a service's `nth` start, and gives its address if it has one. */
    running: async (name, nth = 1) => (await waitFor(` ${name}: running(?: at (.+))?\\n`, nth))[1] ?? '',
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      return finished
    },
  }
}
