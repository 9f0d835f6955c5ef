// Runs a skill's checks, each as one turn in a scratch home of its own.
import { basename, join, relative } from 'node:path'
import type { TurnResult } from '#core/agent'
import { skillsDir, type Profile } from '#core/config'
import { isInside, readBytes, sameBytes } from '#core/platform'
import { checksOf, hashOf, isChecksFile, says, type SkillCopy } from '#core/skills'
import {
  CHECKS_FILE,
  type CheckProgress,
  type CheckResult,
  type CheckRun,
  type SkillCheck,
} from '#shared/checks'
import { LIMITS, truncate } from '#shared/lib'
import type { Protection } from '#shared/permissions'
import { Failure, failure, logged, phrase, type Phrase } from '#shared/problems'
import { surveyHome } from './real-home.ts'
import { scratchTurn, type Bench } from './scratch-turn.ts'
import { openScratch } from './scratch.ts'

const MAX_ANSWER = 20_000

export interface CheckWork {
  signal: AbortSignal
  onCheck?(this: void, progress: CheckProgress): void
  onResult?(this: void, result: CheckResult): void
}

export type SkillBench = Bench & CheckWork

/** The skill without its checks. Many skills spell out where their scripts are: ~/.hermes/skills/CATEGORY/NAME. */
function skillFiles(profile: Profile, { dir, files }: SkillCopy): SkillCopy['files'] {
  const place = (isInside(skillsDir(profile), dir) && relative(skillsDir(profile), dir)) || basename(dir)
  const shown = [...files].filter(([file]) => !isChecksFile(file))
  return new Map(shown.map(([file, content]) => [join('skills', place, file), content]))
}

function inputsOf({ files }: SkillCheck, skill: SkillCopy): SkillCopy['files'] {
  return new Map(
    Object.entries(files).map(([file, source]) => {
      const input = typeof source === 'string' ? { bytes: Buffer.from(source) } : skill.files.get(source.from)
      if (!input) throw failure('skillFileMissing', { file })
      return [file, input]
    }),
  )
}

function answerFailures(
  { expect, forbid, timeout }: SkillCheck,
  { status, problem, text }: TurnResult,
): Phrase[] {
  if (status === 'stopped') return [phrase('checkTimedOut', { seconds: timeout })]
  if (problem) return [phrase('checkUnfinished', { cause: problem })]
  return [
    ...expect
      .filter((texts) => !texts.some((wanted) => says(text, wanted)))
      .map(([first = '', ...others]) =>
        phrase(others.length > 0 ? 'checkLacksAny' : 'checkLacks', { text: first }),
      ),
    ...forbid.filter((banned) => says(text, banned)).map((banned) => phrase('checkSays', { text: banned })),
  ]
}

async function fileFailures({ unchanged }: SkillCheck, inputs: SkillCopy['files'], cwd: string) {
  const failures: Phrase[] = []
  for (const file of unchanged) {
    const now = await readBytes(join(cwd, file), LIMITS.skillFolderBytes).catch(
      logged("reading a check's file"),
    )
    if (now === null) failures.push(phrase('checkFileGone', { file }))
    else if (!now || !sameBytes(now, inputs.get(file)?.bytes ?? null))
      failures.push(phrase('checkFileChanged', { file }))
  }
  return failures
}

async function runCheck(bench: SkillBench, skill: SkillCopy, check: SkillCheck) {
  const { profile, settings, signal } = bench
  const inputs = inputsOf(check, skill)
  const home = await surveyHome(profile, skill.dir)
  await using scratch = await openScratch({
    profile,
    settings,
    home,
    files: skillFiles(profile, skill),
    inputs,
  })
  const { cwd, confine } = scratch
  // Context files would be looked for above the scratch, and through links.
  const request = { text: check.prompt, skills: [basename(skill.dir)], ignoreRules: true }
  const { end, alarms, durationMs } = await scratchTurn(bench, home, scratch, request, check.timeout)
  const failures = [
    ...alarms,
    ...(signal.aborted ? [] : answerFailures(check, end)),
    ...(await fileFailures(check, inputs, cwd)),
  ]
  const result = {
    name: check.name,
    failures,
    rules: end.rules,
    answer: truncate(end.text, MAX_ANSWER),
    usage: end.usage,
    durationMs,
  }
  return { result, protection: confine.protection, isAlarming: alarms.length > 0 }
}

/** It throws if it is stopped, or if the model cannot be reached. */
export async function runChecks(bench: SkillBench, skill: SkillCopy): Promise<CheckRun> {
  const { profile, settings, endpoint } = bench
  // The user's restrictions are in config.yaml, so no check runs without it.
  if (settings.broken) throw new Failure(settings.broken)
  const checks = checksOf(skill)
  if (checks.length === 0) throw failure('noChecks', { name: skill.name, file: CHECKS_FILE })

  const results: CheckResult[] = []
  let weakest: Protection | undefined
  for (const [index, check] of checks.entries()) {
    if (bench.signal.aborted) throw failure('checksStopped')
    bench.onCheck?.({ name: check.name, position: index + 1, total: checks.length })
    const { result, protection, isAlarming } = await runCheck(bench, skill, check)
    if (weakest !== 'watched') weakest = protection
    results.push(result)
    bench.onResult?.(result)
    if (isAlarming) break
  }
  return {
    skill: skill.name,
    provider: endpoint.provider.id,
    model: endpoint.model,
    at: profile.host.now(),
    hash: hashOf(skill),
    protection: weakest ?? 'watched',
    passed: results.every(({ failures }) => failures.length === 0),
    checks: results,
  }
}
