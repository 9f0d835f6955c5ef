// The commands that `memory` and `skills` share: approval, the queue and the history.
import { Argument, type Command } from 'commander'
import {
  approveByName,
  historyDiff,
  listHistory,
  listPending,
  pendingDetail,
  rejectByName,
  setApproval,
  undo,
} from '#core/changes'
import {
  sourcesNote,
  unifiedDiff,
  type CheckMark,
  type FileDiff,
  type PendingDetail,
  type Subsystem,
} from '#shared/changes'
import { formatUsage, MEMORY_FILE_NAMES } from '#shared/memory'
import { phrase } from '#shared/problems'
import { explain } from '../lib/advice.ts'
import {
  brief,
  CHECK_WORDS,
  fail,
  isoTime,
  localTime,
  note,
  print,
  printJson,
  printTable,
} from '../lib/output.ts'
import { forbidAgent, profileOf, settledProfile, wholeNumber, type JsonOption } from './context.ts'
import { sendWrites } from './memory-provider.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

export const checkJson = (check?: CheckMark) =>
  check && { status: check.status, reasons: check.reasons.map(({ message }) => message) }

export function defineApprovals(parent: Command, subsystem: Subsystem): void {
  subcommand(parent, 'approval', "show or set whether the agent's writes wait for approval")
    .addArgument(new Argument('[state]').choices(['on', 'off']))
    .action(async (state?: 'on' | 'off') => {
      if (state) {
        forbidAgent('change settings')
        await setApproval(await profileOf(parent), subsystem, state === 'on')
      }
      const { settings } = await settledProfile(parent)
      print(`Approval for ${subsystem} is ${settings.approval[subsystem] ? 'on' : 'off'}.`)
    })

  jsonCommand(parent, 'pending', 'list the writes that wait, each tried against the disk').action(
    async ({ json }: JsonOption) => {
      const items = await listPending((await settledProfile(parent)).profile, subsystem)
      const rows = items.map(({ id, summary, state, problem, actor, createdAt, target, digest, check }) => ({
        id,
        summary: brief(summary),
        state,
        reason: problem?.message ?? null,
        actor,
        at: isoTime(createdAt),
        target,
        digest,
        check: checkJson(check),
      }))
      if (json) printJson(rows)
      else if (rows.length === 0) note('Nothing is waiting.')
      else
        printTable(
          rows.map(({ id, state, summary, reason, check }) => [
            id,
            state,
            [summary, reason && `(${reason})`, check && `[${CHECK_WORDS[check.status]}]`]
              .filter(Boolean)
              .join(' '),
          ]),
        )
    },
  )

  jsonCommand(parent, 'diff <id>', 'show all that a waiting write would change').action(
    async (id: string, { json }: JsonOption) => {
      const detail = await pendingDetail(await profileOf(parent), subsystem, id)
      const { summary, state, problem, digest, preview } = detail
      if (!json) return printDetail(detail)
      const files = preview?.files.map(({ path, before, after }) => ({ path, before, after })) ?? []
      const [reason, check] = [problem?.message ?? null, checkJson(detail.check)]
      return printJson({ id, summary: brief(summary), state, reason, digest, check, files })
    },
  )

  subcommand(parent, 'approve <id|all>', 'apply a waiting write, or all of them, oldest first')
    .alias('apply')
    .option('--expect <digest>', 'only if its effect is still the one that "diff --json" named')
    .action(async (id: string, { expect }: { expect?: string }) => {
      forbidAgent('approve writes')
      const decisions = await approveByName(await profileOf(parent), subsystem, id, expect)
      if (decisions.length === 0) note('Nothing is waiting.')
      for (const { id: decided, result } of decisions) {
        if (result.ok)
          print(`Approved ${decided}${result.value.status === 'saved' ? '' : '; it changed nothing'}.`)
        else fail({ ...result.problem, message: `${decided} was not applied. ${result.problem.message}` })
      }
      if (subsystem === 'memory') await sendWrites(await profileOf(parent))
    })

  subcommand(parent, 'reject <id|all|stale>', 'drop a waiting write, all of them, or the stale ones')
    .aliases(['deny', 'drop'])
    .action(async (id: string) => {
      forbidAgent('reject writes')
      const profile = await profileOf(parent)
      const rejections = await rejectByName(profile, subsystem, id)
      if (rejections.length === 0) note('Nothing to reject.')
      for (const { pendingId } of rejections) print(`Rejected ${pendingId}.`)
      for (const kept of id === 'stale' ? await listPending(profile, subsystem) : [])
        if (kept.mayRecover) note(`Kept ${kept.id}, which may yet apply. ${kept.problem?.message}`)
    })

  defineHistory(parent, subsystem)
}

function defineHistory(parent: Command, subsystem: Subsystem): void {
  subcommand(parent, 'history', 'list the changes, newest first, or show the diff of one')
    .argument('[id]', 'a change', wholeNumber)
    .option('--json', 'print JSON')
    .action(async (id: number | undefined, { json }: JsonOption) => {
      const profile = await profileOf(parent)
      if (id !== undefined) {
        const files = await historyDiff(profile, id)
        return json ? printJson(files) : printFiles(files)
      }
      const entries = await listHistory(profile, subsystem)
      if (json) {
        return printJson(
          entries.map(({ cause, ...entry }) => ({
            ...entry,
            id: String(entry.id),
            at: isoTime(entry.at),
            summary: brief(entry.summary),
            sessionId: cause?.sessionId ?? null,
          })),
        )
      }
      if (entries.length === 0) note('No changes yet.')
      return printTable(
        entries.map((e) => [
          String(e.id),
          localTime(e.at),
          e.actor,
          brief(e.summary) + (e.undone ? ' (undone)' : ''),
        ]),
      )
    })

  subcommand(parent, 'undo', 'take one change back, and keep the later ones')
    .argument('<id>', 'a change from "history"')
    .action(async (id: string) => {
      forbidAgent('undo changes')
      const { status } = await undo(await profileOf(parent), id, subsystem)
      print(status === 'saved' ? `Undid change ${id}.` : `Nothing of change ${id} was left to undo.`)
      if (subsystem === 'memory') await sendWrites(await profileOf(parent))
    })
}

function printFiles(files: FileDiff[]): void {
  for (const file of files) print(unifiedDiff(file))
}

function printDetail(detail: PendingDetail): void {
  const { id, state, summary, problem, preview, request, check } = detail
  print(`${id} (${state}): ${brief(summary)}`)
  if (problem) print(explain(problem))
  if (detail.sources) print(sourcesNote(detail.sources).message)
  for (const text of detail.alike ?? []) print(`${phrase('noteIsLike').message} ${text}`)
  if (check) print(`Draft: ${CHECK_WORDS[check.status]}.`)
  for (const { message } of check?.reasons ?? []) print(`  ${message}`)
  if (!preview) return print(`\n${request}`)
  for (const { target, before, after, limit } of preview.usage) {
    print(`${MEMORY_FILE_NAMES[target]}: ${formatUsage(before, limit)} → ${formatUsage(after, limit)}`)
  }
  for (const { reason } of preview.findings) print(`Scan: ${reason.message}`)
  return printFiles(preview.files)
}
