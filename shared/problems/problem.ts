import { groupDigits, recordOf } from '#shared/lib'
import { phrases } from '../locales/en/phrases.ts'
import { problems } from '../locales/en/problems.ts'
import { logFault } from './log.ts'

/** A phrase or a problem as a parameter is translated along with the text that holds it. */
export type Param = string | number | Phrase | Problem
export type Params = { [name: string]: Param }
export type ProblemCode = keyof typeof problems
export type PhraseCode = keyof typeof phrases

/** Text from the core. `message` is the English; the window translates `code` and `params`. */
export interface Phrase {
  code: PhraseCode
  params: Params
  message: string
}

/** What went wrong, where, and what to do next. */
export interface Problem {
  code: ProblemCode
  params: Params
  message: string
  fix: string
  path?: string
  line?: number
}

type Slots<Text> = Text extends `${string}{{${infer Slot}}}${infer Rest}`
  ? (Slot extends `${infer Name},${string}` ? Name : Slot) | Slots<Rest>
  : never
type ParamsFor<Text> = [Slots<Text>] extends [never]
  ? [params?: Params]
  : [params: Record<Slots<Text>, Param> & Params]
type ProblemParams<Code extends ProblemCode> = ParamsFor<(typeof problems)[Code]['message' | 'fix']>

function fill(template: string, params: Params): string {
  return template.replace(/\{\{(\w+)(, number)?\}\}/g, (_, name: string, isNumber?: string) => {
    const value = params[name]
    if (typeof value === 'object') return value.message
    return isNumber ? groupDigits(Number(value)) : String(value)
  })
}

export function phrase<Code extends PhraseCode>(
  code: Code,
  ...rest: ParamsFor<(typeof phrases)[Code]>
): Phrase {
  const params: Params = rest[0] ?? {}
  return { code, params, message: fill(phrases[code], params) }
}

export function problem<Code extends ProblemCode>(code: Code, ...rest: ProblemParams<Code>): Problem {
  const params: Params = rest[0] ?? {}
  const { path, line } = params
  return {
    code,
    params,
    message: fill(problems[code].message, params),
    fix: fill(problems[code].fix, params),
    ...(typeof path === 'string' && { path }),
    ...(typeof line === 'number' && { line }),
  }
}

/** An expected failure. Anything else that is thrown is a bug. */
export class Failure extends Error {
  readonly problem: Problem

  constructor(cause: Problem) {
    super(explain(cause))
    this.problem = cause
  }
}

export function failure<Code extends ProblemCode>(code: Code, ...rest: ProblemParams<Code>): Failure {
  return new Failure(problem(code, ...rest))
}

export function explain({ message, fix }: Problem): string {
  return fix ? `${message} ${fix}` : message
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What `fetch` and the libraries over it have wrapped. */
export function deepestCause(error: unknown): unknown {
  const { cause } = recordOf(error)
  return cause ? deepestCause(cause) : error
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem
  logFault('unexpected', error)
  return problem('unexpected', { detail: messageOf(error) })
}

/** A value or the reason for its absence, in a form that survives IPC. */
export type Result<T> = { ok: true; value: T } | { ok: false; problem: Problem }

export async function attempt<T>(work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, problem: problemOf(error) }
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Failure(result.problem)
  return result.value
}
