import { Option, type Command } from 'commander'
import type { CheckWork } from '#core/features/checks'
import type { ModelOverrides } from '#core/models'
import { describeProtection, tokensIn, type CheckResult, type CheckRun, type KeptRun } from '#shared/checks'
import { groupDigits, oneLine, truncate } from '#shared/lib'
import { problemOf } from '#shared/problems'
import { ruleJson, ruleLine } from '#shared/rules'
import { talariaFor } from '../lib/advice.ts'
import { EXIT, isoTime, localTime, note, print, printJson, printTable, UsageError } from '../lib/output.ts'
import { checkJson } from './approvals.ts'
import { forbidAgent, notEmpty, profileOf, settledProfile, type JsonOption } from './context.ts'
import { skillOf } from './skill-context.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

type TestFlags = JsonOption & ModelOverrides & { results?: boolean }

const testing = () => import('#core/features/checks/test-skill.ts')

export function defineTest(skills: Command): void {
  subcommand(
    skills,
    'test [name]',
    "run a skill's checks in a scratch copy, and keep the result for that model",
  )
    .option('-m, --model <model>', 'the model to use', notEmpty)
    .option('--provider <provider>', 'the provider to use', notEmpty)
    .option('--base-url <url>', 'the server to use; it inherits no other server’s key', notEmpty)
    .addOption(
      new Option('--results', 'run nothing: list the kept results, of one skill or of all').conflicts([
        'model',
        'provider',
        'baseUrl',
      ]),
    )
    .option('--json', 'print JSON')
    .action((name: string | undefined, flags: TestFlags) => {
      if (flags.results) return listResults(skills, name, flags)
      if (name === undefined) throw new UsageError('name the skill to test, or give --results.')
      return test(skills, name, flags)
    })

  jsonCommand(
    skills,
    'draft <session>',
    'draft a skill from a conversation, run its check, and queue it for review',
  ).action((sessionId: string, flags: JsonOption) => draft(skills, sessionId, flags))
}

/** Resolves to nothing if it was interrupted. */
async function withProgress<T>(
  { json }: JsonOption,
  act: (work: CheckWork) => Promise<T>,
): Promise<T | undefined> {
  const stop = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort())
  try {
    return await act({
      signal: stop.signal,
      onCheck: ({ name, position, total }) => note(`Check ${position} of ${total}: ${oneLine(name)}`),
      onResult: json ? undefined : printResult,
    })
  } catch (error) {
    if (problemOf(error).code !== 'checksStopped') throw error
    note(problemOf(error).message)
    process.exitCode = EXIT.interrupted
    return undefined
  }
}

function printResult(result: CheckResult): void {
  const { name, failures, answer, durationMs } = result
  const cost = `${groupDigits(tokensIn([result]))} tokens, ${(durationMs / 1000).toFixed(1)} s`
  print(`${failures.length > 0 ? 'FAIL' : 'pass'}  ${oneLine(name)} (${cost})`)
  for (const { message } of failures) print(`      ${message}`)
  for (const rule of result.rules ?? []) print(`      ${ruleLine(rule)}`)
  if (failures.length > 0 && answer) print(truncate(answer.trim(), 2000).replace(/^/gm, '      > '))
}

const scoreOf = ({ checks }: CheckRun) =>
  `${checks.filter(({ failures }) => failures.length === 0).length} of ${checks.length} passed`

function printSummary(run: CheckRun): void {
  print(`${run.skill}: ${scoreOf(run)} with ${run.model} (${run.provider}).`)
  print(describeProtection(run.protection).message)
}

function jsonOf(run: CheckRun | KeptRun) {
  const checks = run.checks.map(({ failures, ...result }) => ({
    ...result,
    rules: (result.rules ?? []).map(ruleJson),
    passed: failures.length === 0,
    failures: failures.map(({ code, message }) => ({ code, message })),
  }))
  return { outdated: false, ...run, at: isoTime(run.at), checks }
}

async function test(command: Command, name: string, flags: TestFlags): Promise<void> {
  forbidAgent('run a skill’s checks')
  const { profile, skill } = await skillOf(command, name)
  const { testSkill } = await testing()
  const run = await withProgress(flags, (work) => testSkill(profile, skill, flags, work))
  if (!run) return
  if (flags.json) printJson(jsonOf(run))
  else printSummary(run)
  if (!run.passed) process.exitCode = EXIT.failed
}

async function listResults(command: Command, name: string | undefined, { json }: JsonOption): Promise<void> {
  const { checksOverview, listTested } = await testing()
  const named = name === undefined ? undefined : await skillOf(command, name)
  const tested = named
    ? [await checksOverview(named.profile, named.skill)]
    : await listTested(await profileOf(command), process.cwd())
  const runs = tested.flatMap((overview) => overview.runs)
  if (json) return printJson(runs.map(jsonOf))
  if (runs.length === 0) note('No results yet.')
  return printTable(
    runs.map((run) => [
      run.passed ? 'pass' : 'FAIL',
      run.skill,
      run.provider,
      run.model,
      localTime(run.at),
      scoreOf(run) + (run.outdated ? ' (outdated: the skill has changed)' : ''),
    ]),
  )
}

async function draft(command: Command, sessionId: string, flags: JsonOption): Promise<void> {
  forbidAgent('draft skills')
  const { profile } = await settledProfile(command)
  const { draftSkill } = await import('#core/features/checks/draft.ts')
  const drafted = await withProgress(flags, (work) => draftSkill(profile, sessionId, work))
  if (!drafted) return
  const { name, pendingId, isEdit, run, check } = drafted
  if (check.status === 'failed') process.exitCode = EXIT.failed
  if (flags.json) return printJson({ ...drafted, check: checkJson(check), run: run ? jsonOf(run) : null })
  if (run) printSummary(run)
  const verdicts = {
    passed: 'Its check passed.',
    failed: 'Its check FAILED.',
    unchecked: check.reasons[0]?.message,
  }
  const verdict = verdicts[check.status]
  print(
    `Drafted ${isEdit ? 'an edit of ' : ''}${name} (${groupDigits(tokensIn([drafted]))} tokens). ${verdict}`,
  )
  return print(`It is not saved. Review it: ${talariaFor(profile)} skills diff ${pendingId}`)
}
