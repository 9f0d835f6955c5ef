/** A record under names that people choose. It has no prototype, in which `constructor` would find a function. */
export type ByName<Value> = Readonly<Record<string, Value | undefined>>

/** Merges as a spread does. A spread's result has a prototype again, and so has whatever was stored. */
export function byName<Value>(...records: ByName<Value>[]): ByName<Value> {
  return Object.assign(Object.create(null), ...records)
}
