import type { FileEdit } from '#core/config'
import type { FileState } from '#core/platform'
import { moveIn, scanSkillText } from '#core/skills'
import { decodeText } from '#shared/lib'
import type { SkillFinding } from '#shared/skills'

const keyOf = ({ reason, excerpt }: SkillFinding) => `${reason.code}\n${excerpt}`

/** The dangerous patterns that some edits bring into skills. What a file held before is not held against them. */
export function newDangers(edits: readonly FileEdit[]): SkillFinding[] {
  if (moveIn(edits)) return []
  return edits.flatMap(({ label, before, after }) => {
    const scan = (state: FileState) =>
      scanSkillText(label.replace(/^[^/]*\//, ''), (state && decodeText(state.bytes)?.text) ?? '')
    const found = scan(after)
    const known = new Set(found.length > 0 ? scan(before).map(keyOf) : [])
    return found.filter((finding) => finding.severity !== 'medium' && !known.has(keyOf(finding)))
  })
}
