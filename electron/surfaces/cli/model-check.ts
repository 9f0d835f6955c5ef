import { createInterface } from 'node:readline/promises'
import { loadSettings, type Profile } from '#core/config'
import { checkModel, estimateModelCheck } from '#core/features/checks'
import { usableEndpoint, type ModelOverrides } from '#core/models'
import { groupDigits } from '#shared/lib'
import {
  formatDollars,
  MODEL_JOBS,
  passedJobs,
  totalUsage,
  type ModelCheckEstimate,
  type ModelJobResult,
} from '#shared/models'
import { phrase } from '#shared/problems'
import { EXIT, note, print, printJson } from '../lib/output.ts'
import { unlessStopped } from './stop-signals.ts'

export interface ModelCheckFlags extends ModelOverrides {
  estimate?: boolean
  yes?: boolean
  json?: boolean
}

function priceLine({ model, requests, tokens, cost, isLocal }: ModelCheckEstimate): string {
  const price =
    cost !== undefined
      ? `about ${formatDollars(cost)}`
      : isLocal
        ? 'on your own machine or network'
        : 'at a price that is not known'
  return `Checking ${model} takes about ${requests} requests and ${groupDigits(tokens)} tokens, ${price}.`
}

async function isConfirmed(): Promise<boolean> {
  using lines = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl-C and Ctrl-D mean no.
  return /^y/i.test(await lines.question('Run it? [y/N] ').catch(() => ''))
}

function printResult({ id, failure }: ModelJobResult): void {
  print(`${failure ? 'FAIL' : 'pass'}  ${phrase(id).message}${failure ? `\n      ${failure.message}` : ''}`)
}

export async function check(profile: Profile, flags: ModelCheckFlags): Promise<void> {
  const endpoint = usableEndpoint(await loadSettings(profile), flags)
  const estimate = await estimateModelCheck(profile, endpoint)
  const { provider, model, requests, tokens, cost = null } = estimate
  const about = { provider, model, estimate: { requests, tokens, cost } }
  if (flags.estimate) {
    if (flags.json) printJson(about)
    else print(priceLine(estimate))
    return
  }
  note(priceLine(estimate))
  const isFree = estimate.isLocal && cost === null
  if (!flags.yes && !isFree && process.stdin.isTTY && !(await isConfirmed())) {
    note('Nothing was run.')
    return
  }

  const onResult = flags.json ? () => undefined : printResult
  const results = await unlessStopped(
    (signal) => checkModel(profile, endpoint, { signal, onResult }),
    'The check was stopped.',
  )
  if (!results) return
  const [passed, total, usage] = [passedJobs(results), MODEL_JOBS.length, totalUsage(results)]
  if (passed < total) process.exitCode = EXIT.failed
  if (flags.json) {
    const jobs = results.map(({ failure, ...job }) => ({
      ...job,
      passed: !failure,
      failure: failure?.message ?? null,
    }))
    printJson({ ...about, passed, total, usage, jobs })
    return
  }
  const paid = usage.cost === undefined ? '' : `, ${formatDollars(usage.cost)}`
  print(`${passed} of ${total} passed. It took ${groupDigits(usage.input + usage.output)} tokens${paid}.`)
}
