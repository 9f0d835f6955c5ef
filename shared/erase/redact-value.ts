// Redacts stored JSON of any shape, and leaves it readable by the code that stored it.
import { isRecord, recordOf } from '#shared/lib'
import type { Needle } from './needle.ts'

/** Fields whose one-word values the app reads as its own: kinds, ids, hashes and images. */
const OWN_FIELDS = new Set(
  `action actor basis bot code data digest effort encoding fault from hash id imagesLeftOut key kind language
   mediaType model origin outcome provider reason role sha256 source status stop subsystem target token type version`.split(
    /\s+/,
  ),
)
const PATH_FIELDS = new Set(['cwd', 'current', 'path'])

function isOwnField(record: Record<string, unknown>, field: string, value: unknown): boolean {
  if (typeof value !== 'string') return false
  const isToolName = field === 'name' && ('callId' in record || 'input' in record)
  return (
    PATH_FIELDS.has(field) ||
    ((OWN_FIELDS.has(field) || field.endsWith('Id') || isToolName) && !/\s/.test(value))
  )
}

/** Returns the same value if nothing in it changed. `isFreeForm` marks a tool's arguments, where nothing is the app's. */
function visit(value: unknown, needle: Needle, isFreeForm: boolean): unknown {
  if (typeof value === 'string') return needle.redact(value)
  if (typeof value === 'number' && isFreeForm && needle.isIn(String(value)))
    return needle.redact(String(value))
  if (Array.isArray(value)) {
    const items = value.map((item) => visit(item, needle, isFreeForm))
    return items.every((item, at) => item === value[at]) ? value : items
  }
  if (!isRecord(value)) return value

  const fields = Object.entries(value).map(([field, item]): [string, unknown] => {
    if (!isFreeForm && isOwnField(value, field, item)) return [field, item]
    const isText = isFreeForm || /\s/.test(field)
    return [isText ? needle.redact(field) : field, visit(item, needle, isFreeForm || field === 'input')]
  })
  if (fields.every(([field, item]) => Object.hasOwn(value, field) && item === value[field])) return value
  const redacted = Object.fromEntries(fields)
  return isFreeForm || !('role' in value) ? redacted : mendMessage(value, redacted, needle)
}

function mendMessage(before: Record<string, unknown>, after: Record<string, unknown>, needle: Needle) {
  // Signed reasoning is an encrypted copy, which the provider would refuse beside the changed text.
  delete after.carried
  // Reverting a redacted edit would write the mark into the user's file.
  if (after.edit !== before.edit) delete after.edit
  if (Array.isArray(before.changes) && Array.isArray(after.changes)) {
    const unchanged = new Set(before.changes)
    after.changes = after.changes.map((change) =>
      unchanged.has(change)
        ? change
        : { path: recordOf(change).path, before: null, after: null, isUnkept: true },
    )
  }
  if (typeof before.context === 'string' && Array.isArray(after.parts)) {
    const moved = needle.positionsAfter(before.context)
    let start = 0
    after.parts = after.parts.map(recordOf).map((part) => {
      const [from, to] = [start, start + Number(part.length)]
      start = to + '\n\n'.length
      return { ...part, length: moved(to) - moved(from) }
    })
  }
  return after
}

export function redactValue<Value>(value: Value, needle: Needle): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only texts change, and optional fields go
  return visit(value, needle, false) as Value
}
