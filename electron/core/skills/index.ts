export { curatorRules } from './ageing/rules.ts'
export { idlePin, isHandedOver, lastActivity, surveyAgeing, type Survey } from './ageing/survey.ts'
export { archivedAs, findArchived, listArchived, placeInArchive, unstamped } from './archive.ts'
export { lackingToolsNote, rulesNote, skillBlock } from './block.ts'
export {
  currentCatalog,
  isWithheld,
  loadCatalog,
  namedSkill,
  nearestSkill,
  resolveAll,
  scanFolders,
  usableSkill,
  type Catalog,
  type Skill,
} from './catalog.ts'
export { says } from './checks/match.ts'
export { checksOf, checksSource } from './checks/parse.ts'
export { copySkill, hashOf, isChecksFile, type SkillCopy } from './checks/skill-copy.ts'
export { digestOfFiles, flaggedFiles, isOverruled, readFlagged } from './danger/overrule.ts'
export { scanSkillFile, sizeFindings } from './danger/scan-file.ts'
export { scanSkillText } from './danger/scan-text.ts'
export { unreadable, walkSkill } from './danger/walk.ts'
export { isMainEdit, isSkillItself, skillDirOf, skillFolderOf, skillNameIn } from './edits.ts'
export { cleanSkillPath, listFiles, listSupportFiles, readSkillFile } from './files.ts'
export { ALWAYS_ENABLED, BLOCKERS, disabledSkills, isNamedIn, spellings } from './filters.ts'
export { readFrontMatter } from './front-matter.ts'
export { readHeader } from './header.ts'
export { taggedId, type SkillChange } from './identity/match.ts'
export { recognize } from './identity/recognize.ts'
export { agreedVariables, usageOf, variableKeys } from './identity/records.ts'
export type { KnownSkill } from './identity/register.ts'
export {
  archiveDir,
  configuredDir,
  creationRoot,
  SKILL_FILE,
  skillFileAt,
  skillLabel,
  skillLockPath,
  skillRoots,
  SKIPPED_FOLDERS,
  SUPPORT_FOLDERS,
} from './layout.ts'
export { heldAs, loadSkill, priceSkills, skillPart, type LoadedSkill } from './load.ts'
export { moveIn } from './move.ts'
export {
  archiveOperation,
  isMove,
  skillOperation,
  type EditOperation,
  type MoveOperation,
  type SkillOperation,
} from './operations.ts'
export { bundledNames } from './origin.ts'
export { planSkills, rewritten } from './plan.ts'
export {
  findProject,
  projectAbove,
  projectSkillDirs,
  repositoryOf,
  skillFolders,
  trustedRepositories,
} from './project.ts'
export { assetProblem, rulesOf } from './rules.ts'
export type { FoundSkill } from './scan.ts'
export { checkRenames, checkRestorable, nestingClash, readSkillTargets, type SkillTarget } from './targets.ts'
export { countIn, readUsage, recordIn, type UsageRecord } from './usage-records.ts'
export { deletedRecord, noteRealUse, readLedger } from './usage/ledger.ts'
export { settleForCopy, settleSkill, settleSkills, withSettledSkills } from './usage/settle.ts'
export { skillVariables } from './usage/skill-variables.ts'
export { setSuppressed } from './usage/suppressed.ts'
export { editUsage, setAsideUsage } from './usage/usage-file.ts'
export { countPrefix, countRequests, countUse } from './usage/use.ts'
export { vagueness } from './vague.ts'
export { checkName, checkNewDescriptions, checkText, INDEX_DESCRIPTION } from './validate.ts'
