import { recordOf, textOf } from '#shared/lib'

let writeLog: ((entry: string) => void) | undefined

/** Called once by each process and thread. */
export function logTo(write: (entry: string) => void): void {
  writeLog = write
}

const FRAME = /^\s+at .*:\d+:\d+\)?$/gm

/** A message may quote a key or a conversation, so only an error's kind and its stack are ever logged. */
function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return `a thrown ${typeof error}`
  const code = /^\w{1,40}$/.exec(textOf(recordOf(recordOf(error).problem ?? error).code))?.[0]
  const frames = error.stack?.replace(error.message, '').match(FRAME) ?? []
  const cause = error.cause instanceof Error ? [`  caused by ${traceOf(error.cause)}`] : []
  return [`${error.name} ${code ?? ''}`.trim(), ...frames, ...cause].join('\n')
}

/** `doing` is a fixed text, such as "counting a skill's use". */
export const logFault = (doing: string, error: unknown) => writeLog?.(`${doing}: ${traceOf(error)}`)

/** A handler for the failure of work that must not fail its caller. */
export function logged(doing: string): (error: unknown) => undefined
export function logged<Value>(doing: string, instead: Value): (error: unknown) => Value
export function logged(doing: string, instead?: unknown) {
  return (error: unknown) => {
    logFault(doing, error)
    return instead
  }
}
