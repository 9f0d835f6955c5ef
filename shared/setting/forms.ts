// What a setting can be. One declaration gives its type, its default, its warning, and what may be set.
import { z } from 'zod'
import { amountOf, countOf, intervalOf, namesOf, switchOf, textOf } from '#shared/lib'
import { problem, type Problem, type ProblemCode } from '#shared/problems'

// Most schemas here are parsed once or twice, so compiling a parser for each costs more than it saves.
z.config({ jitless: true })

export interface Form {
  /** Undefined for a value that makes no sense here. */
  read(this: void, written: unknown): unknown
  /** What `config get` shows while the setting is unset. If given, `config set` accepts only values that `read` accepts. */
  shown?: unknown
  /** How `config set` refuses a switch or a number. */
  wants?: Extract<ProblemCode, `configWants${string}`>
  /** Marks a choice among fixed words, which is safe to send to the window, like switches and numbers. */
  isChoice?: boolean
  /** Stands in for a bad value, where the default would be unsafe or would lose something. */
  rescue?(written: unknown): unknown
  /** The warning for a bad value, where the usual one would repeat a key or not help. */
  warning?(place: { path: string; key: string }, written: unknown): Problem
}

export const FORMS = z.registry<Form>()

const ANYTHING = z.unknown().optional()

type Extras = Omit<Form, 'read'>

export function setting<Value, Default extends Value | undefined = undefined>(
  read: (written: unknown) => Value | undefined,
  fallback?: Default,
  extras?: Extras,
) {
  const form = { read, shown: fallback, ...extras }
  const schema = ANYTHING.transform((written, context) => {
    const isUnset = (written ?? '') === ''
    const value = isUnset ? fallback : read(written)
    if (!isUnset && value === undefined) context.addIssue({ code: 'custom', params: { form, written } })
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is undefined only where `Default` is
    return value as Value | (Default extends undefined ? undefined : never)
  })
  FORMS.add(schema, form)
  return schema
}

const formOf =
  <Value>(read: (written: unknown) => Value | undefined, wants: Form['wants']) =>
  <Default extends Value | undefined = undefined>(fallback?: Default, extras?: Extras) =>
    setting(read, fallback, { wants, ...extras })

export const toggle = formOf(switchOf, 'configWantsSwitch')
export const count = formOf(countOf, 'configWantsCount')
/** A count for which zero means never, no limit or automatic. */
export const interval = formOf(intervalOf, 'configWantsCount')
/** Hermes also takes less than zero for no limit. */
export const limit = formOf(
  (written) => (typeof written === 'number' && written < 0 ? 0 : intervalOf(written)),
  'configWantsCount',
)
export const amount = formOf(amountOf, 'configWantsAmount')

export const text = (shown?: string) => setting(textOf, '', { shown })
export const names = (shown?: string[]) => setting(namesOf, [], { shown })
/** Passes the value on as written, for a feature that parses it itself. */
export const asWritten = () => setting((written) => written)

/** A warning that shows how to write the value, and not the value. */
export const like = (example: string): Extras => ({
  warning: ({ path, key }) =>
    problem('settingMisformed', { path, key, example: `${key.split('.').at(-1)}: ${example}` }),
})

/** A missing or empty section has all its defaults. */
export const section = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((written) => written || {}, schema)
export const group = <Shape extends z.ZodRawShape>(shape: Shape) => section(z.object(shape))
