// Refuses the calls that would break a rule.
import type { ParsedCommand } from '#core/permissions'
import { realOrSame, relativeIfInside } from '#core/platform'
import { lastPass } from '#core/rules'
import { failure, phrase, type Phrase } from '#shared/problems'
import type { RuleInForce } from '#shared/rules'
import { folderState } from '../folder-changes/list-files.ts'
import type { ToolContext } from '../tool.ts'
import { quoted, runs, standingOf, type Admitted } from './commands.ts'
import { catchUpWithCommands } from './follow.ts'
import { waiverOf } from './receipt.ts'
import { covers } from './watched-files.ts'

/** It throws, unless the user has let the call through. */
function holdBack(
  { rules }: ToolContext,
  rule: RuleInForce,
  why: Phrase,
  subject: string,
  isWaived: boolean,
): void {
  if (isWaived)
    return rules?.turn.note(rule, 'waived', phrase('ruleLetThrough', { subject: quoted({ text: subject }) }))
  rules?.turn.note(rule, 'enforced', why, subject)
  throw failure('ruleRefused', { name: rule.name, skill: rule.skill, why })
}

async function whyNotYet(
  context: ToolContext,
  rule: RuleInForce,
  command: ParsedCommand,
): Promise<Phrase | undefined> {
  const names = { command: quoted(command), pattern: rule.pattern }
  const standing = standingOf(rule, command)
  if (standing !== 'alone') return standing === 'mixed' ? phrase('ruleRunApart', names) : undefined
  const passed = await lastPass(context.profile, context.session.id, rule.pattern)
  if (!passed) return phrase('ruleNoPass', names)
  return passed === (await folderState(context)) ? undefined : phrase('rulePassOutdated', names)
}

export async function admitCommand(
  context: ToolContext,
  command: ParsedCommand,
  cwd: string,
): Promise<Admitted> {
  const isWaived = context.runtime.grants.delete(waiverOf(command.text))
  const inForce = context.rules?.inForce() ?? []
  if (inForce.length > 0) await catchUpWithCommands(context)
  for (const rule of inForce) {
    const why =
      rule.kind === 'require'
        ? await whyNotYet(context, rule, command)
        : rule.kind === 'never_run' &&
          runs(rule.pattern, command) &&
          phrase('ruleForbidsRun', { command: quoted(command) })
    if (why) holdBack(context, rule, why, command.text, isWaived)
  }
  return { command, cwd, isWaived }
}

/** `paths` are the file as it was asked for, and as it really is. */
export async function admitWrite(context: ToolContext, paths: [string, string]): Promise<void> {
  const [cwd, path] = [await realOrSame(context.workspace.cwd), paths[1]]
  const file = relativeIfInside(cwd, path)
  const isWaived = context.runtime.grants.delete(waiverOf(file))
  for (const rule of context.rules?.inForce() ?? [])
    if (rule.kind === 'never_write' && paths.some(covers(rule, cwd)))
      holdBack(context, rule, phrase('ruleForbidsWrite', { file }), file, isWaived)
}
