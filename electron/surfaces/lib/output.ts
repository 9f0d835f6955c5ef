import { inert, oneLine, truncate } from '#shared/lib'
import type { Phrase, Problem } from '#shared/problems'
import { explain } from './advice.ts'

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const

/** A mistake in how the command was called. */
export class UsageError extends Error {}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2))
}

export function note(text: string): void {
  process.stderr.write(`${inert(text)}\n`)
}

export function warn(problems: readonly Problem[]): void {
  for (const problem of problems) note(`warning: ${explain(problem)}`)
}

export function complain(problem: Problem): void {
  note(`error: ${explain(problem)}`)
}

export function fail(problem: Problem): void {
  complain(problem)
  process.exitCode = EXIT.failed
}

/** Columns padded to one width. The last is left ragged, so it may hold text of any script. */
export function printTable(cells: string[][]): void {
  // A line break in a name must not pass for another row.
  const rows = cells.map((row) => row.map((cell) => inert(cell.replace(/[\r\n\t]+/g, ' '))))
  const widths: number[] = []
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  for (const row of rows)
    print(
      row
        .map((cell, at) => cell.padEnd(at === row.length - 1 ? 0 : (widths[at] ?? 0)))
        .join('  ')
        .trimEnd(),
    )
}

export const brief = ({ message }: Phrase) => truncate(oneLine(message), 200)

/** Another program's record may hold a time that is no date. */
export const isoTime = (time: number) => new Date(time).toJSON() ?? ''

export function localTime(time: number): string {
  return isoTime(time - new Date(time).getTimezoneOffset() * 60_000)
    .slice(0, 16)
    .replace('T', ' ')
}

export const shellWord = (text: string) =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`

export const CHECK_WORDS = { passed: 'check passed', failed: 'check failed', unchecked: 'not checked' }

export const spellOut = (char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`
