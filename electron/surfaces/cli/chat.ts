import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { Option, type Command } from 'commander'
import type { TurnResult } from '#core/agent'
import { Conversation, type Turn } from '#core/conversation'
import { endpointFor, modelNameOf } from '#core/models'
import { cannotRead, decodeOrFail, installFetchClasses } from '#core/platform'
import { getSession, newSessionId } from '#core/sessions'
import { sourcesNote, type Receipt } from '#shared/changes'
import { groupDigits, normalizeNewlines } from '#shared/lib'
import { NO_TOKENS } from '#shared/models'
import { attempt, problemOf } from '#shared/problems'
import { ruleLine } from '#shared/rules'
import { brief, complain, EXIT, note, UsageError, warn } from '../lib/output.ts'
import { setUpChat, type ChatFlags } from './chat-setup.ts'
import { forbidAgent, notEmpty, wholeNumber } from './context.ts'
import { whenOutputIsLost } from './lost-output.ts'
import { explainHermesSession } from './missing-session.ts'
import { jsonReporter, quietReporter, textReporter, type Reporter } from './reporters.ts'
import { withOpeningFlags } from './session-options.ts'

type Answer = TurnResult & { receipts: Receipt[]; afterwards?(): Promise<void> }

export function define(chat: Command): void {
  withOpeningFlags(chat)
    .option('-q, --query <text>', 'answer this once, and exit; without it, chat in the terminal')
    .addOption(
      new Option('--query-file <file>', 'read the query from a file, or - for stdin').conflicts('query'),
    )
    .option('-Q, --quiet', 'print only the final answer')
    .option('-m, --model <model>', 'the model to use', notEmpty)
    .option('--provider <provider>', 'the provider to use', notEmpty)
    .option('--base-url <url>', 'the server to use; it inherits no other server’s key', notEmpty)
    .option('-r, --resume <id>', 'go on with a session', notEmpty)
    .addOption(new Option('-c, --continue', 'go on with the latest session').conflicts('resume'))
    .addOption(
      new Option('--format <format>', 'how to print').choices(['text', 'stream-json']).default('text'),
    )
    .option('--max-turns <n>', 'the most model calls for one answer', wholeNumber)
    .option('--yolo', 'run commands without asking, or checking them against the dangerous patterns')
    .action((flags: ChatFlags, command: Command) =>
      (flags.query ?? flags.queryFile) === undefined ? openTui(flags, command) : answerOnce(flags, command),
    )
}

const NO_QUERY = 'there is no query. Give one with -q TEXT or --query-file FILE'

async function openTui(flags: ChatFlags, command: Command): Promise<void> {
  if (flags.quiet || flags.format !== 'text') throw new UsageError(`${NO_QUERY}: -Q and --format need one.`)
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb')
    throw new UsageError(`${NO_QUERY}, or run this in an interactive terminal.`)
  forbidAgent('open the interactive chat, which can approve writes')
  const setup = await setUpChat(flags, command)
  const { runTui } = await import('../tui/run.ts')
  process.exitCode = await runTui(setup)
}

async function readQuery({ query, queryFile }: ChatFlags): Promise<string> {
  if (queryFile === undefined) return query ?? ''
  const bytes = await (queryFile === '-' ? buffer(process.stdin) : readFile(queryFile)).catch(
    cannotRead(queryFile),
  )
  return normalizeNewlines(decodeOrFail(bytes, queryFile).text)
}

async function answerOnce(flags: ChatFlags, command: Command): Promise<void> {
  const reporter =
    flags.format === 'stream-json' ? jsonReporter() : flags.quiet ? quietReporter() : textReporter()
  let started = false
  const start: Reporter['start'] = (model, sessionId) => {
    if (!started) reporter.start(model, sessionId)
    started = true
  }

  const stop = new AbortController()
  whenOutputIsLost(() => stop.abort())
  const result = await converse(flags, command, { ...reporter, start }, stop).catch(
    async (error: unknown): Promise<Answer> => {
      if (error instanceof UsageError) throw error
      start(flags.model ?? '', flags.resume ?? '')
      const problem = await explainHermesSession(problemOf(error), command)
      return { status: 'failed', problem, text: '', usage: NO_TOKENS, receipts: [], rules: [] }
    },
  )
  process.exitCode = { done: EXIT.done, stopped: EXIT.interrupted, failed: EXIT.failed }[result.status]
  reporter.end(result, process.exitCode)
  for (const receipt of result.receipts) printReceipt(receipt)
  for (const rule of result.rules) note(ruleLine(rule))
  if (result.problem) complain(result.problem)
  await result.afterwards?.()
}

async function converse(
  flags: ChatFlags,
  command: Command,
  reporter: Reporter,
  stop: AbortController,
): Promise<Answer> {
  const text = await readQuery(flags)
  if (!text.trim()) throw new UsageError(`${NO_QUERY}.`)
  const { profile, settings, resume, options } = await setUpChat(flags, command)
  const id = resume ?? newSessionId(Date.now())
  const chat = new Conversation(profile, {
    ...options,
    id,
    resume,
    closesWith: stop.signal,
    onReview({ status, callIds }) {
      if (status === 'running' && callIds.length === 0)
        note('Reviewing the conversation for something to keep; Ctrl-C skips this.')
    },
    onEvent(event) {
      if (event.type === 'warning') warn([event.problem])
      else if (event.type === 'status') note(event.status.message)
      else reporter.event(event)
    },
  })
  const choice = resume === undefined ? undefined : (await getSession(profile, resume)).choice
  // If no model is usable, starting the turn reports why.
  const endpoint = await attempt(() => endpointFor(settings, choice, options.model))
  reporter.start(
    endpoint.ok ? endpoint.value.model : (flags.model ?? choice?.model ?? modelNameOf(settings)),
    id,
  )

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort())
  await installFetchClasses()
  const turn = await chat.send({ text })
  warn(turn.warnings)
  note(`session_id: ${id}`)
  return {
    ...(await turn.ended),
    afterwards: () => turn.reviewed.then(printBackgroundReview).finally(() => chat.close()),
  }
}

function printBackgroundReview(review: Awaited<Turn['reviewed']>): void {
  if (!review) return
  const { status, usage, receipts, problem } = review
  note(
    `background review ${status}: ${groupDigits(usage.input)} tokens in (${groupDigits(usage.cacheRead)} cached), ${groupDigits(usage.output)} out`,
  )
  if (problem) warn([problem])
  for (const receipt of receipts) printReceipt(receipt)
}

function printReceipt({ status, profile, summary, subsystem, pendingId, problem, sources }: Receipt): void {
  const next = status === 'waiting' ? ` (review: talaria -p ${profile} ${subsystem} diff ${pendingId})` : ''
  note(`${status} [${profile}]: ${brief(summary)}${next}${problem ? ` (${problem.message})` : ''}`)
  if (sources) note(`  ${sourcesNote(sources).message}`)
}
