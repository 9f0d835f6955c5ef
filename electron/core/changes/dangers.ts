import type { SkillFinding } from '#shared/skill-scan.ts'
import { decodeText } from '../home/encoding.ts'
import type { FileEdit, FileState } from '../home/file-edit.ts'
import { scanSkillText } from '../skills/danger/scan-text.ts'
import { moveIn } from '../skills/move.ts'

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
