// Cron expressions, limited to those that croner and Hermes's croniter read alike.
import { Cron } from 'croner'
import { failure, messageOf } from '#shared/problems'

const NICKNAMES = new Map([
  ['@hourly', '0 * * * *'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@weekly', '0 0 * * 0'],
  ['@monthly', '0 0 1 * *'],
  ['@yearly', '0 0 1 1 *'],
  ['@annually', '0 0 1 1 *'],
])
const ITEM = /^(\*|(\d+|[a-z]{3})(-(\d+|[a-z]{3}))?)(\/\d+)?$/i

const patternOf = (expr: string, timezone: string) => new Cron(expr, { timezone, sloppyRanges: true })

function isShared(field: string, index: number, [, , day]: string[]): boolean {
  if (index === 2 && /^[l?]$/i.test(field)) return true
  if (index === 4 && (field === '?' || (day === '*' && /^\w+#[1-5]$/.test(field)))) return true
  const items = field.split(',')
  // croniter reads 9-9 as the whole range, and a star in a list as no restriction.
  return items.every(
    (item) => ITEM.test(item) && !/^(\w+)-\1\b/.test(item) && (item !== '*' || items.length === 1),
  )
}

/** The expression as it is stored. It throws unless it fires some day, and at the same times in both programs. */
export function checkCron(written: string): string {
  const expr = NICKNAMES.get(written.toLowerCase()) ?? written.split(/\s+/).join(' ')
  const fields = expr.split(' ')
  // A sixth field is the seconds: first for croner, last for croniter.
  if (fields.length !== 5) throw failure('cronFields', { expr })
  const odd = fields.find((field, index) => !isShared(field, index, fields))
  if (odd !== undefined) throw failure('cronField', { expr, field: odd })
  let first: Date | null
  try {
    first = patternOf(expr, 'UTC').nextRun()
  } catch (error) {
    throw failure('cronInvalid', { expr, cause: messageOf(error).replace(/^CronPattern: /, '') })
  }
  if (!first) throw failure('cronNever', { expr })
  return expr
}

export const nextMatch = (expr: string, after: number, zone: string) =>
  patternOf(expr, zone).nextRun(new Date(after))?.getTime()

export const isMatch = (expr: string, time: number, zone: string) =>
  nextMatch(expr, time - 1000, zone) === time
