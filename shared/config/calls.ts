import { z } from 'zod'
import { call, name, profile } from '#shared/lib/call.ts'
import type { Cleared, Storage } from './storage.ts'
import type { Config } from './sections.ts'
import type { CarryOver } from './types.ts'

type Plain<Node, Prefix extends string = ''> = string extends keyof Node
  ? never
  : {
      [Key in keyof Node & string]-?: Leaf<NonNullable<Node[Key]>, `${Prefix}${Key}`>
    }[keyof Node & string]

type Leaf<Value, Key extends string> = [Value] extends [string | number | boolean]
  ? string extends Value
    ? never
    : [Key, Value]
  : Value extends unknown[]
    ? never
    : Plain<Value, `${Key}.`>

/** The switches, numbers and choices, by dotted key. Text may be a key or an address, and is not the window's to set. */
export type PlainSettings = { [Entry in Plain<Config> as Entry[0]]: Entry[1] }

export const CONFIG_CALLS = {
  'settings.read': call<PlainSettings>()(profile),
  'settings.carryOver': call<CarryOver>()(profile),
  'settings.storage': call<Storage>()({ ...profile, days: z.number().min(1) }),
  'settings.clearOld': call<Cleared>()({
    ...profile,
    days: z.number().min(1),
    what: z.enum(['sessions', 'history']),
  }),
  'settings.set': call()({ ...profile, values: z.record(name, z.union([z.boolean(), z.number(), name])) }),
}
