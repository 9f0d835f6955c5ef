import { distance } from 'fastest-levenshtein'
import { isRecord } from '#shared/lib'
import { CONFIG_DEFAULTS } from './defaults.ts'

const MOST_SLIPS = 2

const keysIn = (section: object): string[] =>
  Object.entries(section).flatMap(([name, value]) =>
    isRecord(value) ? keysIn(value).map((key) => `${name}.${key}`) : name,
  )

/** The known key that an unknown one may be a slip for. Hermes has many more, so being unknown is no fault. */
export function keyMeant(typed: string): string | undefined {
  const known = keysIn(CONFIG_DEFAULTS)
  return known.includes(typed) ? undefined : known.find((key) => distance(key, typed) <= MOST_SLIPS)
}
