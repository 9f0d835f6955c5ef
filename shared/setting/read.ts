import type { z } from 'zod'
import { recordOf } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import type { Form } from './forms.ts'

export interface Fault {
  key: string
  /** Absent where a section is written as a single value. */
  form?: Form
  written: unknown
  used: unknown
}

const keyOf = (path: PropertyKey[]) =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .slice(1)

function replace(node: unknown, [step, ...rest]: PropertyKey[], value: unknown): unknown {
  if (step === undefined) return value
  if (Array.isArray(node)) return node.with(Number(step), replace(node[Number(step)], rest, value))
  // A list of one may be written without its brackets.
  if (typeof step === 'number') return replace(node, rest, value)
  return { ...recordOf(node), [step]: replace(recordOf(node)[String(step)], rest, value) }
}

/** It never fails: each bad value is noted, and its default is used. */
export function withDefaults<Schema extends z.ZodType>(
  schema: Schema,
  written: unknown,
): { value: z.output<Schema>; faults: Fault[] } {
  const parsed = schema.safeParse(written)
  if (parsed.success) return { value: parsed.data, faults: [] }
  let mended = written
  const faults = parsed.error.issues.map((issue): Fault => {
    const { form, written: bad }: Partial<Fault> = (issue.code === 'custom' && issue.params) || {}
    const rescued = form?.rescue?.(bad)
    mended = replace(mended, issue.path, rescued)
    return { key: keyOf(issue.path), form, written: bad, used: rescued ?? form?.shown }
  })
  return { value: schema.parse(mended), faults }
}

export function warningOf({ key, form, written, used }: Fault, path: string): Problem {
  if (!form) return problem('configNotASection', { path, key })
  return (
    form.warning?.({ path, key }, written) ??
    problem('configValue', {
      path,
      key,
      value: JSON.stringify(written),
      used: typeof used === 'string' ? used : JSON.stringify(used ?? false),
    })
  )
}
