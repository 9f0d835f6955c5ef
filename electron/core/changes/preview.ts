import type { FileEdit } from '#core/config'
import { entriesOf, scanText } from '#core/memory'
import { isLink, sha256, type FileState } from '#core/platform'
import { moveIn } from '#core/skills'
import type { FileDiff, Preview } from '#shared/changes'
import { decodeText, groupDigits, normalizeNewlines } from '#shared/lib'
import { entriesNotIn, serializeEntries } from '#shared/memory'
import { dangerFinding, findingsOf, type Plan } from './plan.ts'

function textIn(state: FileState): string | undefined {
  if (!state || isLink(state)) return undefined
  const text = decodeText(state.bytes)?.text
  return text === undefined || text.includes('\0') ? undefined : normalizeNewlines(text)
}

function describe(state: FileState): string | null {
  if (!state) return null
  if (isLink(state)) return `→ ${Buffer.from(state.bytes).toString()}`
  return textIn(state) ?? `${groupDigits(state.bytes.length)} bytes, SHA-256 ${sha256(state.bytes)}`
}

export function fileDiff({ subsystem, label, path, before, after }: FileEdit): FileDiff {
  const [old, fresh] = subsystem === 'memory' ? [entriesOf(before), entriesOf(after)] : []
  if (old && fresh)
    return { kind: 'memory', label, path, before: serializeEntries(old), after: serializeEntries(fresh) }
  const isText = [before, after].every((state) => !state || textIn(state) !== undefined)
  return { kind: isText ? 'text' : 'opaque', label, path, before: describe(before), after: describe(after) }
}

/** A move changes no text, so it shows as the folder before and after. */
export function diffsOf(edits: FileEdit[]): FileDiff[] {
  const move = moveIn(edits)
  if (!move) return edits.map(fileDiff)
  return [
    {
      kind: 'opaque',
      label: move.main.label.replace(/\/.*/s, ''),
      path: move.from,
      before: move.from,
      after: move.to,
    },
  ]
}

export function previewOf(plan: Plan): Preview {
  const files = diffsOf(plan.files)
  const cautions = plan.dangers.filter(({ severity }) => severity !== 'critical').map(dangerFinding)
  // In a skill these are shown but do not refuse: a procedure may well have reason to name such things.
  const inSkills = files
    .filter(({ kind }) => kind === 'text')
    .flatMap(({ before, after }) =>
      scanText(entriesNotIn(after?.split('\n') ?? [], before?.split('\n') ?? []).join('\n')),
    )
  return {
    files,
    usage: plan.usage,
    findings: [...findingsOf(plan), ...cautions, ...inSkills],
    basis: sha256(JSON.stringify(files)),
  }
}

/**
 * Names what a plan removes and adds, but not the text around it. So an approval holds when an
 * unrelated entry arrives first, as in a bulk approval, and fails when its own effect would differ.
 */
export function digestOf(plan: Plan): string {
  const effects = plan.files.map((edit) => {
    const [old, fresh] = edit.subsystem === 'memory' ? [entriesOf(edit.before), entriesOf(edit.after)] : []
    if (old && fresh) return [edit.path, entriesNotIn(old, fresh), entriesNotIn(fresh, old)]
    return [
      edit.path,
      !edit.before,
      !edit.after,
      ...changedLines(describe(edit.before), describe(edit.after)),
    ]
  })
  return sha256(JSON.stringify(effects))
}

/** Both sides, from their first differing line to their last. */
function changedLines(before: string | null, after: string | null): string[][] {
  const [old, fresh] = [before?.split('\n') ?? [], after?.split('\n') ?? []]
  const shorter = Math.min(old.length, fresh.length)
  let [head, tail] = [0, 0]
  while (head < shorter && old[head] === fresh[head]) head++
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++
  return [old.slice(head, old.length - tail), fresh.slice(head, fresh.length - tail)]
}
