// Decides whether a file tool may write a file, asking the user where the settings say so.
import { join, relative, sep } from 'node:path'
import type { Host } from '#core/config'
import { isInside, resolveLinks } from '#core/platform'
import type { FileChange, Permission } from '#shared/permissions'
import { failure, logged, phrase, type Phrase } from '#shared/problems'
import { consult, policyIn, tooDangerous } from './ask.ts'
import type { CallContext } from './context.ts'
import { isInSystemFolder, isSystemFile, LOGIN_NAMES } from './dangerous.ts'

/** By where they lead, since many keep them as links into a repository. */
async function isLoginFile({ userHome }: Host, path: string): Promise<boolean> {
  const places = LOGIN_NAMES.map((name) => join(userHome, name))
  const targets = await Promise.all(
    places.map((place) => resolveLinks(place).catch(logged('resolving a login file', place))),
  )
  return targets.some((target) => isInside(target.toLowerCase(), path.toLowerCase()))
}

/** Throws unless the change may be made. Its path has its links resolved. */
export async function permitWrite(
  context: CallContext,
  change: FileChange,
  isContextFile: boolean,
): Promise<void> {
  const { profile, workspace, settings } = context
  const ask = (why: Phrase, ...more: Permission[]) =>
    consult(context, { kind: 'write', change, cwd: workspace.cwd, why, offers: ['once', ...more, 'deny'] })
  // New sessions follow it as they do memory, so no mode or flag lifts this.
  if (isContextFile && settings.approval.memory && !workspace.confine) {
    if (!workspace.ask) throw failure('contextFileNeedsUser', { path: change.path })
    await ask(phrase('askContextFile'))
    return
  }

  const folder = await resolveLinks(workspace.cwd)
  // A repository's config and hooks are programs that even `git status` may run.
  const isGits = relative(folder, change.path).toLowerCase().split(sep).includes('.git')
  const isWithin = isInside(folder, change.path)
  // A project may live in /usr/src, or hold a .bashrc that is nobody's.
  const isSystems = isWithin
    ? isInSystemFolder(change.path) && !isInSystemFolder(folder + sep)
    : isSystemFile(change.path)
  const isSensitive = isSystems || (await isLoginFile(profile.host, change.path))
  if (isWithin && !isGits && !isSensitive) return

  const policy = policyIn(settings)
  if (workspace.yolo || policy.mode === 'off') return
  if (workspace.ask)
    await ask(phrase(isSensitive ? 'askSensitive' : isWithin ? 'askInGit' : 'askOutsideFolder'), 'session')
  else if (!policy.unattended && isSensitive) throw tooDangerous(settings, phrase('dangerSystemFiles'))
}
