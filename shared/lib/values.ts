export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const recordOf = (value: unknown) => (isRecord(value) ? value : {})

/** The value under a path of keys, or undefined. */
export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  )
}

/** A scalar as trimmed text; anything else as the empty string. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:''|[^'])*'`
const LIST_ITEM = new RegExp(String.raw`\s*(?:(${QUOTED})\s*|([^,]*))(?:,|$)`, 'gy')

function unquoted(item: string): string {
  const inner = item.slice(1, -1)
  return item.startsWith("'") ? inner.replaceAll("''", "'") : textOf(parseJson(item)) || inner
}

/**
 * A list's entries, however it was written: as a list, one entry, or a list inside a string, as Hermes's
 * `config set` saves it. `mayBeBare` says which entries of such a string need no quotes.
 */
export function listOf(value: unknown, mayBeBare: (entry: string) => boolean = () => true): unknown[] {
  const whole = unfolded(value)
  if (Array.isArray(whole)) return whole
  const inside = typeof value === 'string' ? /^\s*\[(.*)\]\s*$/s.exec(value)?.[1] : undefined
  const items = [...(inside ?? '').matchAll(LIST_ITEM)].filter(([, quoted, bare]) => quoted ?? bare)
  if (inside === undefined || items.some(([, , bare]) => bare && !mayBeBare(bare)))
    return (value ?? '') === '' ? [] : [value]
  return items.map(([, quoted, bare = '']) => (quoted ? unquoted(quoted) : bare.trim()))
}

export const namesOf = (value: unknown) => [...new Set(listOf(value).map(textOf).filter(Boolean))]

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    // The caller says what it means that the text is no JSON.
    return undefined
  }
}

export function assertNever(value: never): never {
  throw new Error(`Unhandled case: ${JSON.stringify(value)}`)
}

/** Hermes's `config set` saves a list or a map as a string of JSON. */
export function unfolded(value: unknown): unknown {
  return (typeof value === 'string' && /^\s*[[{]/.test(value) && parseJson(value)) || value
}

const ON = ['on', 'true', 'yes', 'y', '1', 'approve', 'enabled']
const OFF = ['off', 'false', 'no', 'n', '0', 'disabled']

/** A switch, however it was written; undefined if it is neither on nor off. */
export function switchOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  const word =
    typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : ''
  return ON.includes(word) ? true : OFF.includes(word) ? false : undefined
}

/** A positive whole number, also when it was quoted. */
export function countOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value
  return typeof number === 'number' && Number.isSafeInteger(number) && number > 0 ? number : undefined
}

/** A count, where zero turns something off. */
export function intervalOf(value: unknown): number | undefined {
  return switchOf(value) === false ? 0 : countOf(value)
}

/** A number from zero up, also when it was quoted. */
export function amountOf(value: unknown): number | undefined {
  const number = /^(\d+\.?\d*|\.\d+)$/.test(textOf(value)) ? Number(value) : Number.NaN
  return Number.isFinite(number) ? number : undefined
}
