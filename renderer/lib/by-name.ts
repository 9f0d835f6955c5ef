/** A record keyed by user-chosen names. It has no prototype, so a key such as `constructor` finds nothing. */
export type ByName<Value> = Readonly<Record<string, Value | undefined>>

/** Merges records without a prototype, which a spread or a stored copy would bring back. */
export function byName<Value>(...records: ByName<Value>[]): ByName<Value> {
  return Object.assign(Object.create(null), ...records)
}
