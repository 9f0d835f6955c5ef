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

/** A list of names, however it was written: as a list, one name, or a list inside a string. */
export function namesOf(value: unknown): string[] {
  const spelledOut = typeof value === 'string' && /^\s*\[(.*)\]\s*$/s.exec(value)?.[1]
  const items: unknown[] =
    typeof spelledOut === 'string'
      ? spelledOut.split(',').map((item) => item.trim().replace(/^(['"])(.*)\1$/, '$2'))
      : [value].flat()
  return [...new Set(items.map(textOf).filter(Boolean))]
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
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
