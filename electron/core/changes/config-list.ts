import type { ConfigEdit } from '#core/config'
import { settingForms } from '#shared/config'
import { commandsOf } from '#shared/permissions'
import { namesOf, textOf, valueAt, type Json } from '#shared/lib'

/** A list in config.yaml, also where it was written as one entry or inside a string. */
export function listAt(values: unknown, key: readonly string[]): Json[] {
  const written = valueAt(values, key)
  if (Array.isArray(written)) return written
  return settingForms().get(key.join('.'))?.read === commandsOf ? commandsOf(written) : namesOf(written)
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
