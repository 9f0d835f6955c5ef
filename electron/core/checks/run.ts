// Runs a skill's checks, each as one turn in a scratch home of its own.
import { basename, join } from 'node:path'
import {
  CHECKS_FILE,
  type CheckProgress,
  type CheckResult,
  type CheckRun,
  type Protection,
  type SkillCheck,
} from '#shared/checks.ts'
import { LIMITS } from '#shared/limits.ts'
import { failure, Failure, phrase, type Phrase, type ProblemCode } from '#shared/problem.ts'
import { truncate } from '#shared/text.ts'
import { beginTurn, type TurnResult } from '../agent/turn.ts'
import type { Profile } from '../home/host.ts'
import { readBytes, sameBytes } from '../home/read-file.ts'
import type { Settings } from '../home/settings.ts'
import type { Endpoint } from '../models/endpoint.ts'
import { says } from './match.ts'
import { checksOf } from './parse.ts'
import { surveyHome } from './real-home.ts'
import { openScratch } from './scratch.ts'
import { hashOf, type SkillCopy } from './skill-copy.ts'

const MAX_ANSWER = 20_000
/** The model's own doing. Any other, such as a refused key, says nothing of the skill and gives no result. */
const VERDICTS: ProblemCode[] = ['outOfSteps', 'replyCutOff', 'replyEmpty', 'contextFull', 'messageTooLarge']

export interface CheckWork {
  signal: AbortSignal
  onCheck?(this: void, progress: CheckProgress): void
  onResult?(this: void, result: CheckResult): void
}

export interface Bench extends CheckWork {
  profile: Profile
  settings: Settings
  endpoint: Endpoint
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
    const now = await readBytes(join(cwd, file), LIMITS.skillFolderBytes).catch(() => undefined)
    if (now === null) failures.push(phrase('checkFileGone', { file }))
    else if (!now || !sameBytes(now, inputs.get(file)?.bytes ?? null))
      failures.push(phrase('checkFileChanged', { file }))
  }
  return failures
}

async function runCheck(bench: Bench, skill: SkillCopy, check: SkillCheck) {
  const { profile, settings, endpoint, signal } = bench
  const inputs = inputsOf(check, skill)
  const home = await surveyHome(profile, skill.dir)
  await using scratch = await openScratch({ profile, settings, home, skill, inputs })
  const { cwd, confine } = scratch

  let ranCommand = false
  const started = performance.now()
  const turn = await beginTurn(scratch.profile, {
    source: 'check',
    text: check.prompt,
    skills: [basename(skill.dir)],
    // Context files would be looked for above the scratch, and through links.
    ignoreRules: true,
    cwd,
    confine,
    endpoint,
    signal: AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(check.timeout * 1000))]),
    onEvent: (event) => void (ranCommand ||= event.type === 'tool-start' && event.call.name === 'terminal'),
  })
  const end = await turn.run()
  const durationMs = Math.round(performance.now() - started)

  const touched = ranCommand && confine.protection === 'watched' ? await home.changes() : []
  const alarms = touched.slice(0, 10).map((path) => phrase('checkHomeChanged', { file: path }))
  // A change to the home is reported however the turn ended.
  if (alarms.length === 0) {
    if (signal.aborted) throw failure('checksStopped')
    if (end.problem && !VERDICTS.includes(end.problem.code)) throw new Failure(end.problem)
  }
  const failures = [
    ...alarms,
    ...(signal.aborted ? [] : answerFailures(check, end)),
    ...(await fileFailures(check, inputs, cwd)),
  ]
  const result = {
    name: check.name,
    failures,
    answer: truncate(end.text, MAX_ANSWER),
    usage: end.usage,
    durationMs,
  }
  return { result, protection: confine.protection, isAlarming: alarms.length > 0 }
}

/** It throws if it is stopped, or if the model cannot be reached. */
export async function runChecks(bench: Bench, skill: SkillCopy): Promise<CheckRun> {
  const { profile, settings, endpoint } = bench
  // What the user forbids is in the file that cannot be read.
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
