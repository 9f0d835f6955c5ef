export { SKILL_CALLS } from './calls.ts'
export { EDITOR_CALLS } from './editor-calls.ts'
export {
  MAIN_FILE,
  type FileChange,
  type FolderFile,
  type IndexLine,
  type Remark,
  type SkillFolder,
  type TextCheck,
} from './editor.ts'
export {
  gravestFirst,
  overruleCode,
  placeOf,
  verdictOf,
  type Flagged,
  type SkillFinding,
  type Verdict,
} from './scan.ts'
export { OWN_SKILL_SETTINGS, SKILL_SETTINGS } from './settings.ts'
export {
  EXAMPLE_NAMES,
  ADVISED_PINS,
  type ArchivedSkill,
  type Pin,
  type ProjectSkills,
  type SkillCheck,
  type SkillFix,
  type SkillList,
  type SkillSource,
  type SkillSummary,
} from './types.ts'
