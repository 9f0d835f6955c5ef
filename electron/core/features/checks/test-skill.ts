import { join } from 'node:path'
import { listReceipts } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { keyOf } from '#core/features/skill-library'
import { usableEndpoint, type ModelOverrides } from '#core/models'
import { exists } from '#core/platform'
import {
  checksOf,
  copySkill,
  currentCatalog,
  hashOf,
  isWithheld,
  settleSkill,
  type Skill,
} from '#core/skills'
import { CHECKS_FILE, type CheckRun, type ChecksOverview, type KeptRun, type Untested } from '#shared/checks'
import type { ModelChoice } from '#shared/models'
import { attempt, failure } from '#shared/problems'
import { adoptRun, draftRuns, keepRun, runsOf, testedSkills } from './results.ts'
import { runChecks, type CheckWork } from './run.ts'

export async function testSkill(
  profile: Profile,
  skill: Skill,
  model: ModelOverrides | undefined,
  work: CheckWork,
): Promise<CheckRun> {
  // A test runs commands without asking, so an untrusted or dangerous skill is refused.
  if (isWithheld(skill) && skill.blocked)
    throw failure('skillBlocked', { name: skill.name, reason: skill.blocked })
  const settings = await loadSettings(profile)
  const endpoint = usableEndpoint(settings, model)
  const { id } = await settleSkill(profile, skill)
  const run = await runChecks({ profile, settings, endpoint, ...work }, await copySkill(skill))
  await keepRun(profile, run, id)
  return run
}

/** The run of a draft that was approved is the skill's, and so is outdated by an edit rather than lost. */
async function adoptDraftRuns(profile: Profile, skill: Skill): Promise<void> {
  const runs = await draftRuns(profile, skill.name)
  const receipts = runs.length > 0 ? await listReceipts(profile) : []
  for (const { id, pendingId } of runs)
    if (receipts.some((receipt) => receipt.pendingId === pendingId && receipt.status === 'saved'))
      await adoptRun(profile, id, skill.identity.id)
}

export async function checksOverview(profile: Profile, skill: Skill): Promise<ChecksOverview> {
  // Most skills have no checks, and need not be copied.
  const hasChecks = await exists(join(skill.dir, CHECKS_FILE))
  const copy = hasChecks ? await attempt(() => copySkill(skill)) : undefined
  const hash = copy?.ok ? hashOf(copy.value) : ''
  const checks = copy?.ok ? await attempt(() => checksOf(copy.value)) : copy
  await adoptDraftRuns(profile, skill)
  const runs = await runsOf(profile, skill.identity.id, skill.name, hash)
  return {
    checks: checks?.ok ? checks.value : [],
    problem: checks?.ok === false ? checks.problem : undefined,
    runs: runs.map((run): KeptRun => ({ ...run, outdated: run.hash !== hash })),
  }
}

/** The skills that have a kept result, less any that another of its name shadows. */
export async function listTested(
  profile: Profile,
  cwd?: string,
): Promise<(ChecksOverview & { skill: Skill })[]> {
  const names = new Set(await testedSkills(profile))
  if (names.size === 0) return []
  const catalog = await currentCatalog(profile, cwd)
  const tested = []
  for (const skill of catalog.skills)
    if ((names.has(skill.identity.id) || names.has(skill.name)) && !skill.shadowedBy && !isWithheld(skill))
      tested.push({ skill, ...(await checksOverview(profile, skill)) })
  return tested.filter(({ skill, runs }) => runs.length > 0 || names.has(skill.identity.id))
}

/** The skills that were tested, but not as they are now with this model. Null if there are none. */
export async function findUntested(
  profile: Profile,
  choice?: ModelChoice,
  cwd?: string,
): Promise<Untested | null> {
  const endpoint = await attempt(async () => usableEndpoint(await loadSettings(profile), choice))
  if (!endpoint.ok) return null
  const model = { provider: endpoint.value.provider.id, model: endpoint.value.model }
  const isOwn = (run: KeptRun) => run.provider === model.provider && run.model === model.model
  const skills = (await listTested(profile, cwd))
    .filter(({ skill, checks }) => !skill.blocked && checks.length > 0)
    .filter(({ runs }) => runs.length > 0 && !runs.some((run) => isOwn(run) && !run.outdated))
    .map(({ skill }) => ({ key: keyOf(skill), name: skill.name }))
  return skills.length > 0 ? { ...model, skills } : null
}
