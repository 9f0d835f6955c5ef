// Refuses the calls that would break a rule.
import type { ParsedCommand } from '#core/permissions'
import { realOrSame, relativeIfInside } from '#core/platform'
import { lastPass } from '#core/rules'
import { failure, phrase, type Phrase } from '#shared/problems'
import type { RuleInForce } from '#shared/rules'
import { leftBroken, judgeFiles } from './judge-files.ts'
import { type IsWaived, NONE_WAIVED } from './receipt.ts'
import { projectOf, folderState } from '../folder-changes/list-files.ts'
import type { ToolContext } from '../tool.ts'
import { folderOf, quoted, runs, standingOf, type Admitted } from './commands.ts'
import { catchUpWithCommands } from './follow.ts'
import { covers } from './watched-files.ts'

/** It throws, unless the user has let the call through. */
function holdBack(
  { rules }: ToolContext,
  rule: RuleInForce,
  why: Phrase,
  subject: string,
  isWaived: IsWaived,
): void {
  if (isWaived(rule))
    return rules?.turn.note(rule, 'waived', phrase('ruleLetThrough', { subject: quoted({ text: subject }) }))
  rules?.turn.note(rule, 'enforced', why, { heldBack: subject })
  throw failure('ruleRefused', { name: rule.name, skill: rule.skill, why })
}

async function whyNotYet(
  context: ToolContext,
  rule: RuleInForce,
  command: ParsedCommand,
  cwd: string,
): Promise<Phrase | undefined> {
  const names = { command: quoted(command), pattern: rule.pattern }
  const standing = standingOf(rule, command)
  if (standing !== 'alone') return standing === 'mixed' ? phrase('ruleRunApart', names) : undefined
  const project = await projectOf(context, folderOf(rule.scope, command, cwd))
  const passed = await lastPass(context.profile, context.session.id, rule.pattern, project)
  if (!passed) return phrase('ruleNoPass', names)
  return passed === (await folderState(context, project)) ? undefined : phrase('rulePassOutdated', names)
}

export async function admitCommand(
  context: ToolContext,
  command: ParsedCommand,
  cwd: string,
): Promise<Admitted> {
  const isWaived = context.rules?.turn.takeWaiver(command.text) ?? NONE_WAIVED
  const inForce = context.rules?.inForce() ?? []
  if (inForce.length > 0) await catchUpWithCommands(context)
  for (const rule of inForce) {
    const why =
      rule.kind === 'require'
        ? await whyNotYet(context, rule, command, cwd)
        : rule.kind === 'never_run' &&
          runs(rule.pattern, command) &&
          phrase('ruleForbidsRun', { command: quoted(command) })
    if (why) holdBack(context, rule, why, command.text, isWaived)
  }
  // What a guarded command sends away cannot be mended when the turn ends.
  if (inForce.some((rule) => rule.kind === 'require' && standingOf(rule, command)))
    for (const { rule, isKept, evidence } of await judgeFiles(
      context,
      context.history,
      await leftBroken(context),
    ))
      if (!isKept)
        holdBack(
          context,
          rule,
          phrase('ruleMendFirst', { command: quoted(command), cause: evidence }),
          command.text,
          isWaived,
        )
  return { command, cwd, isWaived }
}

/** `paths` are the file as it was asked for, and as it really is. */
export async function admitWrite(context: ToolContext, paths: [string, string]): Promise<void> {
  const [cwd, path] = [await realOrSame(context.workspace.cwd), paths[1]]
  const file = relativeIfInside(cwd, path)
  const isWaived = context.rules?.turn.takeWaiver(file) ?? NONE_WAIVED
  for (const rule of context.rules?.inForce() ?? [])
    if (rule.kind === 'never_write' && paths.some(covers(rule, cwd)))
      holdBack(context, rule, phrase('ruleForbidsWrite', { file }), file, isWaived)
}
