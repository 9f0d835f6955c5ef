// Follows what a call did: puts back what it must not change, and notes the passes of required commands.
import { resolve } from 'node:path'
import type { CallContext } from '#core/permissions'
import { isInside, realOrSame, relativeIfInside } from '#core/platform'
import { notePass, outdatePasses } from '#core/rules'
import { eventNote } from '#shared/chat'
import { logged, phrase, type Phrase } from '#shared/problems'
import { NONE_WAIVED } from './receipt.ts'
import { projectOf, folderState } from '../folder-changes/list-files.ts'
import type { ToolContext, ToolResult } from '../tool.ts'
import { folderOf, quoted, requiredIn, runs, standingOf, type Admitted } from './commands.ts'
import { covers, WatchedFiles } from './watched-files.ts'

/** Notes the changes, and says what was done about those that a rule forbids. */
async function settle(context: Ruled, subject?: string, isWaived = NONE_WAIVED): Promise<Phrase[]> {
  const { rules, runtime, workspace } = context
  const cwd = await realOrSame(workspace.cwd)
  return (await runtime.part(WatchedFiles).settle(context, isWaived)).flatMap(
    ({ path, rule, isPutBack, copy }) => {
      const file = relativeIfInside(cwd, path)
      if (!isPutBack) rules?.turn.changed.add(path)
      if (!rule) return []
      const [status, said] = isWaived(rule)
        ? (['waived', phrase('ruleLetThrough', { subject: file })] as const)
        : isPutBack
          ? ([
              'enforced',
              phrase(copy ? 'rulePutBackKept' : 'rulePutBack', { file, name: rule.name, copy: copy ?? '' }),
            ] as const)
          : (['broken', phrase('ruleNotPutBack', { file, name: rule.name })] as const)
      rules?.turn.note(rule, status, said, isPutBack ? { heldBack: subject } : {})
      return isWaived(rule) ? [] : [said]
    },
  )
}

export type Ruled = CallContext & Pick<ToolContext, 'rules' | 'runtime'>

/** Deals with what background commands have done so far. The model is told with its next request. */
export function catchUpWithCommands(context: Ruled): Promise<void> {
  const watched = context.runtime.part(WatchedFiles)
  return watched.inTurn(async () => {
    if (watched.running > 0)
      context.runtime.news.push(...(await settle(context)).map((said) => eventNote(said)))
  })
}

/** What changed between two turns is taken for the user's, even while a server runs. */
export function beginUnderRules(context: Ruled): Promise<void> {
  const watched = context.runtime.part(WatchedFiles)
  return watched.inTurn(async () => {
    if (watched.running > 0) await watched.begin(context, context.rules?.inForce() ?? [])
  })
}

async function notePasses(
  context: ToolContext,
  { command, cwd, isWaived }: Admitted,
  hasPassed: boolean,
  began: Map<string, string>,
): Promise<void> {
  const { profile, session, rules } = context
  for (const rule of rules?.inForce() ?? []) {
    if (rule.kind === 'never_run' && !runs(rule.pattern, command))
      rules?.turn.noteKept(rule, phrase('ruleNotRun', { pattern: rule.pattern }))
    if (rule.kind !== 'require') continue
    const [required, standing] = [requiredIn(rule, command), standingOf(rule, command)]
    if (required) {
      const project = await projectOf(context, folderOf(rule.pattern, command, cwd))
      const folder = hasPassed && required.counts ? await folderState(context, project) : ''
      await notePass(
        profile,
        session.id,
        rule.pattern,
        project,
        folder === (began.get(project) ?? folder) ? folder : '',
      )
    }
    if (!isWaived(rule) && (standing === 'alone' || (standing === 'vouched' && hasPassed)))
      rules?.turn.note(
        rule,
        'kept',
        phrase('rulePassedBefore', { command: quoted(command), pattern: rule.pattern }),
      )
  }
}

/** Runs work that may change files by any means. */
export async function underRules(
  context: ToolContext,
  work: () => Promise<ToolResult>,
  admitted?: Admitted,
): Promise<ToolResult> {
  const { rules, runtime } = context
  const inForce = rules?.inForce() ?? []
  if (!rules || inForce.length === 0) return work()
  const watched = runtime.part(WatchedFiles)
  const { command, cwd = '', isWaived, isBackground } = admitted ?? {}
  const named = command?.parts.flatMap(({ words, files }) =>
    [...words, ...files].map((word) => resolve(cwd, word)),
  )
  // A pass that something may have overtaken counts only if the folder stayed as it was.
  const began = new Map<string, string>()
  for (const rule of inForce) {
    const required = command && rule.kind === 'require' && requiredIn(rule, command)
    if (!required || (required.isLast && !isBackground)) continue
    const project = await projectOf(context, folderOf(rule.pattern, command, cwd))
    began.set(project, await folderState(context, project))
  }
  await catchUpWithCommands(context)
  await watched.inTurn(() => watched.begin(context, inForce, named).then(() => watched.running++))

  const outcome = await Promise.allSettled([work()])
  const told = await watched.inTurn(() =>
    settle(context, command?.text, isWaived).finally(() => watched.running--),
  )
  if (outcome[0].status === 'rejected') throw outcome[0].reason
  const result = outcome[0].value

  const rest = admitted?.leftRunning?.()
  if (rest && admitted) {
    watched.running++
    // The session's next call waits in line behind this.
    void rest.ended.then(() =>
      watched
        .inTurn(async () => {
          const isOwn = !rest.stopper.signal.aborted
          if (isOwn)
            runtime.news.push(...(await settle(context, undefined, isWaived)).map((said) => eventNote(said)))
          if (isBackground) await notePasses(context, admitted, isOwn && rest.ending?.exitCode === 0, began)
        })
        .catch(logged('holding a background command to the rules'))
        .finally(() => watched.running--),
    )
  }
  if (admitted)
    await notePasses(context, admitted, result.content.success && result.details?.exitCode === 0, began)
  const real = await realOrSame(context.workspace.cwd)
  for (const rule of inForce)
    if (rule.kind === 'never_write' && watched.guarded.some(covers(rule, real)))
      rules.turn.noteKept(rule, phrase('ruleUnchanged', { pattern: rule.pattern }))
  if (told.length === 0) return result
  const error = told.map(({ message }) => message).join(' ')
  return {
    ...result,
    content: { ...result.content, success: false, error },
    details: { ...result.details, notice: told[0] },
  }
}

/** Makes a file tool's write, which is no background command's doing. */
export async function writeUnderRules(
  context: ToolContext,
  path: string,
  write: () => Promise<void>,
): Promise<void> {
  const { profile, session, rules, runtime, workspace } = context
  const inForce = rules?.inForce() ?? []
  if (inForce.length === 0) {
    await write()
    return
  }
  const watched = runtime.part(WatchedFiles)
  await catchUpWithCommands(context)
  await watched.inTurn(async () => {
    await write()
    if (watched.running > 0) await watched.begin(context, inForce)
  })
  rules?.turn.changed.add(path)
  // The state of the folder leaves out what git ignores, but such an edit counts too.
  if (inForce.some(({ kind }) => kind === 'require') && isInside(await realOrSame(workspace.cwd), path))
    await outdatePasses(profile, session.id)
}
