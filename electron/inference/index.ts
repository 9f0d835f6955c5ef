// The inference process. A crash or a lack of memory here ends nothing but this.
import type { EngineSetup, FromEngine, Job, ToEngine } from '#core/models'
import { startLog } from '#core/platform'
import { Failure, messageOf, problem, type Problem } from '#shared/problems'
import type { Engine } from './engine.ts'

startLog('inference')

let engine: Engine | undefined
let stop = new AbortController()
let work = Promise.resolve()

function tell(message: FromEngine): void {
  if (process.connected) process.send?.(message, () => undefined)
}

async function run(job: Job, setup: EngineSetup, signal: AbortSignal): Promise<FromEngine> {
  if (job.type === 'measure')
    return { type: 'measured', result: await (await import('./measure.ts')).measure(setup, job.prefix) }
  const { Engine } = await import('./engine.ts')
  engine ??= await Engine.load(setup, signal, tell)
  return { type: 'generated', result: await engine.generate(job.generation, signal, tell) }
}

function problemIn(error: unknown, { path }: EngineSetup): Problem {
  if (error instanceof Failure) return error.problem
  const detail = messageOf(error).replace(/\.$/, '')
  if (/Cannot find (package|module)|NoBinaryFound/i.test(`${String(error)} ${error?.constructor.name}`))
    return problem('localUnavailable', { detail })
  return problem(/memory|\bV?RAM\b|allocat/i.test(detail) ? 'localNoMemory' : 'localFailed', { path, detail })
}

process.on('message', (message: ToEngine) => {
  if (message.type === 'stop') return stop.abort()
  stop = new AbortController()
  work = run(message, message.setup, stop.signal).then(tell, (error: unknown) =>
    tell({ type: 'failed', problem: problemIn(error, message.setup) }),
  )
  return undefined
})

// Ctrl-C in a terminal reaches this process too. Its parent decides what that means.
process.on('SIGINT', () => undefined)
process.stderr.on('error', () => undefined)
process.on('disconnect', () => {
  stop.abort()
  void work.then(() => engine?.saveConversation()).finally(() => process.exit())
})
