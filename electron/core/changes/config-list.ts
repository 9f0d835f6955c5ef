import type { ConfigEdit } from '#core/config'
import { namesOf, textOf, valueAt, type Json } from '#shared/lib'

/** A list in config.yaml, also where it was written as one name. */
export function listAt(values: unknown, key: readonly string[]): Json[] {
  const written = valueAt(values, key)
  return Array.isArray(written) ? written : namesOf(written)
}

/** The edit that adds `member` unless an entry means it already, or with false removes every entry that does. */
export function withMember(
  values: unknown,
  key: readonly string[],
  meansIt: (entry: string) => boolean,
  member: string | false,
): ConfigEdit[] {
  const list = listAt(values, key)
  const others = list.filter((entry) => !meansIt(textOf(entry)))
  const isListed = others.length < list.length
  if (member === false) return isListed ? [[key, others]] : []
  return [[key, isListed ? list : [...list, member]]]
}
