import { join } from 'node:path'
import { exists } from '#core/platform'
import { readRules } from '#core/rules'
import { CHECKS_FILE } from '#shared/checks'
import { problem, attempt, type Problem } from '#shared/problems'
import { isRulesFile, RULES_FILE, type SkillRules } from '#shared/rules'
import type { Skill } from './catalog.ts'
import { readChecks } from './checks/parse.ts'
import { readSkillFile } from './files.ts'

/** Undefined for a skill that has none. */
export async function rulesOf({ name, dir, identity }: Skill): Promise<SkillRules | undefined> {
  const read = await attempt(() => readSkillFile(dir, RULES_FILE))
  if (!read.ok && read.problem.code === 'skillFileMissing') {
    const path = join(dir, 'assets', 'rules.yml')
    return (await exists(path))
      ? { skill: name, skillId: identity.id, rules: [], problem: problem('rulesMisnamed', { path }) }
      : undefined
  }
  const found = read.ok ? readRules(join(dir, RULES_FILE), read.value) : { rules: [], problem: read.problem }
  return { skill: name, skillId: identity.id, ...found }
}

/** What is wrong with a text, if it is a skill's rules or checks. */
export async function assetProblem(path: string, text: string): Promise<Problem | undefined> {
  if (isRulesFile(path)) return readRules(path, text).problem
  if (!`/${path}`.endsWith(`/${CHECKS_FILE}`)) return undefined
  const checks = await attempt(() => readChecks(path, text, () => true))
  return checks.ok ? undefined : checks.problem
}
