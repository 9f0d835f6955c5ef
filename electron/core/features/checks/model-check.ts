// Runs the product's own jobs on a model, each as one turn in a scratch home.
import { join } from 'node:path'
import {
  isDisabled,
  isOffered,
  loadSettings,
  loadValidSettings,
  memoryPath,
  type Profile,
} from '#core/config'
import { modelFacts, type Endpoint } from '#core/models'
import { isNearby, readText } from '#core/platform'
import { guidance } from '#core/prompt'
import { listMessages } from '#core/sessions'
import { defineTools, TOOLS } from '#core/tools'
import type { StoredMessage, ToolCall } from '#shared/chat'
import { estimateTokens, truncate } from '#shared/lib'
import { MEMORY_TARGETS } from '#shared/memory'
import {
  costOf,
  MODEL_JOBS,
  type ModelCheckEstimate,
  type ModelJobId,
  type ModelJobResult,
} from '#shared/models'
import { phrase } from '#shared/problems'
import { JOBS, type Evidence } from './model-jobs.ts'
import { surveyHome } from './real-home.ts'
import { scratchTurn, type Bench } from './scratch-turn.ts'
import { openScratch } from './scratch.ts'

const MAX_STEPS = 6
const JOB_SECONDS = { hosted: 180, local: 900 }
/** Of one request, besides the tools and the guidance; and of one reply, with its reasoning. */
const USUAL_TOKENS = { conversation: 500, reply: 300 }
const MAX_ANSWER = 2000

const isLocal = ({ local, baseUrl }: Endpoint) => local !== undefined || isNearby(baseUrl)

/** Assumes no caching. A model that struggles can use up to three times as much. */
export async function estimateModelCheck(profile: Profile, endpoint: Endpoint): Promise<ModelCheckEstimate> {
  const settings = await loadSettings(profile, { source: 'check', ignoreUserConfig: true })
  const tools = TOOLS.filter((tool) => isOffered(tool, settings))
  const facts = {
    settings,
    memoryTargets: [...MEMORY_TARGETS],
    isBuiltIn: Boolean(endpoint.local),
    seesImages: true,
    unlistedServers: [],
  }
  const offered = defineTools(tools, facts)
  const prefix = estimateTokens(guidance(facts.memoryTargets, { hasIndex: true }) + JSON.stringify(offered))
  const requests = Object.values(JOBS).reduce((sum, job) => sum + job.requests, 0)
  const [input, output] = [requests * (prefix + USUAL_TOKENS.conversation), requests * USUAL_TOKENS.reply]
  const { price } = await modelFacts(endpoint)
  return {
    provider: endpoint.provider.id,
    model: endpoint.model,
    requests,
    tokens: Math.round((input + output) / 1000) * 1000,
    cost: price && costOf(input, price.input) + costOf(output, price.output),
    isLocal: isLocal(endpoint),
  }
}

const asFiles = (texts: Record<string, string> = {}) =>
  new Map(Object.entries(texts).map(([file, text]) => [file, { bytes: Buffer.from(text) }]))

/** A file that the model has removed or damaged counts as missing. */
const textAt = async (path: string) => (await readText(path).catch(() => null))?.text

const callsIn = (messages: StoredMessage[]): ToolCall[] =>
  messages.flatMap((message) => (message.role === 'assistant' ? message.calls : []))

async function runJob(bench: Bench, id: ModelJobId, fact?: Evidence) {
  const { profile, settings, endpoint } = bench
  const job = JOBS[id]
  const home = await surveyHome(profile)
  await using scratch = await openScratch({
    profile,
    settings,
    home,
    files: asFiles(job.home?.(fact)),
    // Marked as a repository, so that no context file is looked for above it.
    inputs: asFiles({ ...job.inputs, '.git/HEAD': '' }),
    config: {
      memory: { nudge_interval: 0 },
      skills: { creation_nudge_interval: 0, write_approval: true, auto_load: job.pinned ? [job.pinned] : [] },
      // Toolsets that the user disabled stay off, except memory and skills, which are under test.
      agent: {
        disabled_toolsets: ['terminal', 'file'].filter((toolset) => isDisabled(toolset, settings)),
      },
    },
  })
  const seconds = JOB_SECONDS[isLocal(endpoint) ? 'local' : 'hosted']
  const { end, sessionId, alarms, durationMs } = await scratchTurn(
    bench,
    home,
    scratch,
    { text: job.prompt, maxSteps: MAX_STEPS },
    seconds,
  )

  const messages = await listMessages(scratch.profile, sessionId)
  const hasWorked = ({ id: callId }: ToolCall) =>
    messages.some((message) => message.role === 'tool' && message.callId === callId && !message.isError)
  const inputs = await Promise.all(
    Object.keys(job.inputs ?? {}).map(async (file) => [file, await textAt(join(scratch.cwd, file))]),
  )
  const evidence: Evidence = {
    answer: end.text,
    calls: callsIn(messages).filter(hasWorked),
    memory: (await textAt(memoryPath(scratch.profile, 'memory'))) ?? '',
    user: (await textAt(memoryPath(scratch.profile, 'user'))) ?? '',
    inputs: Object.fromEntries(inputs),
  }
  const unfinished =
    end.status === 'stopped'
      ? phrase('checkTimedOut', { seconds })
      : end.problem && phrase('checkUnfinished', { cause: end.problem })
  const result: ModelJobResult = {
    id,
    failure: alarms[0] ?? unfinished ?? (job.failure(evidence) || undefined),
    answer: truncate(end.text, MAX_ANSWER),
    calls: callsIn(messages).map(({ name }) => name),
    usage: end.usage,
    durationMs,
  }
  return { result, evidence, isAlarming: alarms.length > 0 }
}

/** It throws if it is stopped, or if the model cannot be reached. No fallback stands in for the model. */
export async function checkModel(
  profile: Profile,
  endpoint: Endpoint,
  work: { signal: AbortSignal; onResult(this: void, result: ModelJobResult): void },
): Promise<ModelJobResult[]> {
  // The user's restrictions are in config.yaml, so no check runs without it.
  const settings = await loadValidSettings(profile)
  const results: ModelJobResult[] = []
  let fact: Evidence | undefined
  for (const id of MODEL_JOBS) {
    const { result, evidence, isAlarming } = await runJob(
      { profile, settings, endpoint, signal: work.signal },
      id,
      fact,
    )
    if (id === 'savesFact' && !result.failure) fact = evidence
    results.push(result)
    work.onResult(result)
    if (isAlarming) break
  }
  return results
}
