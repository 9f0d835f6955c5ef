import type { FileDiff } from '#shared/changes'
import type { Problem } from '#shared/problems'
import type { SkillFinding, Verdict } from '#shared/skills'

/** A skill that a source holds. */
export interface OfferedSkill {
  /** Its folder inside the source; empty where the source is the skill. */
  path: string
  name: string
  description: string
}

export interface Offer {
  source: string
  skills: OfferedSkill[]
}

export interface InstallPreview {
  name: string
  description: string
  source: string
  commit?: string
  /** `update`: it came from this source. `replace`: a skill of its name came from elsewhere. */
  action: 'install' | 'update' | 'replace'
  upToDate: boolean
  /** Where it lands. */
  dir: string
  tokens: number
  verdict: Verdict
  findings: SkillFinding[]
  /** Every file that is added, changed or removed, SKILL.md first. */
  files: FileDiff[]
  /** The files that become executable. */
  executables: string[]
  /** The files edited here since the last install, whose edits would be lost. */
  localEdits: string[]
  warnings: Problem[]
  /** Why it cannot be installed. */
  refusal?: Problem
  /** Given where the refusal is the scan's alone, and the user may overrule it: the digest of the flagged files. */
  overrulable?: string
  /** A hash of the destination and of all files before and after. The install call must pass it back. */
  basis: string
}
