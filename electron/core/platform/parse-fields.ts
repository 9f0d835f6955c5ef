import type { z } from 'zod'
import { failure } from '#shared/problems'

function validValues(issue: z.core.$ZodIssue): string {
  const values =
    issue.code === 'invalid_value' ? issue.values : ['options' in issue ? issue.options : []].flat()
  return values.map(String).join(', ')
}

/** Throws a `Failure` that names the first field at fault. */
export function parseFields<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true })
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const field = issue?.path.findLast((part) => typeof part === 'string') ?? 'operations'
  if (issue?.input === undefined) throw failure('fieldMissing', { field })
  if (field === 'action')
    throw failure('actionUnknown', { action: JSON.stringify(issue.input), valid: validValues(issue) })
  throw failure('fieldInvalid', { field, cause: issue.message })
}
