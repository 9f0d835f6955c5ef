import { ask } from './ask.ts'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { Profile } from '#core/config'
import {
  installSkill,
  openSource,
  openUpdate,
  parseSource,
  planInstall,
  type OpenSource,
} from '#core/features/install'
import { exists } from '#core/platform'
import { loadCatalog, scanFolders } from '#core/skills'
import type { InstallPreview, Offer, OfferedSkill } from '#shared/install'
import { truncate } from '#shared/lib'
import { attempt, failure, Failure, unwrap } from '#shared/problems'
import { verdictOf } from '#shared/skills'
import { explain, talariaFor } from '../lib/advice.ts'
import { EXIT, note, print, printJson, UsageError } from '../lib/output.ts'
import { settledProfile, type JsonOption } from './context.ts'
import { checkCode, findingsJson, previewJson, printPreview, printScan } from './skills-install-print.ts'

export interface InstallFlags extends JsonOption {
  skill?: string
  category?: string
  yes?: boolean
  force?: boolean
  overrule?: string
  dryRun?: boolean
}

export async function install(command: Command, given: string, flags: InstallFlags): Promise<void> {
  const { profile } = await settledProfile(command)
  exitOnSignals()
  await using source = await openSource(profile.host, await parseSource(profile.host, given, process.cwd()))
  await previewAndInstall(profile, source, flags)
}

export async function update(command: Command, name: string, flags: InstallFlags): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const skill = unwrap((await loadCatalog(profile, settings)).resolve(name))
  exitOnSignals()
  await using source = await openUpdate(profile, skill)
  await previewAndInstall(profile, source, flags)
}

export async function scan(command: Command, target: string, { json }: JsonOption): Promise<void> {
  const { profile, settings } = await settledProfile(command)
  const named = (await loadCatalog(profile, settings, process.cwd())).resolve(target)
  const isPath = /^[./\\]/.test(target) || (!named.ok && target !== '' && (await exists(target)))
  const path = isPath ? resolve(target.replace(/(^|[/\\])SKILL\.md$/, '$1')) : unwrap(named).dir
  if (!(await exists(`${path}/.`))) throw failure('installFolderMissing', { path })

  const [findings = []] = await scanFolders(profile.host, [{ dir: path }])
  const verdict = verdictOf(findings)
  if (json) printJson({ path, verdict, findings: findingsJson(findings) })
  else printScan(findings)
  if (verdict === 'dangerous') process.exitCode = EXIT.failed
}

/** Dying of a signal would skip the exit handlers that stop git and remove the clone. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => process.exit(EXIT.interrupted))
}

async function previewAndInstall(profile: Profile, source: OpenSource, flags: InstallFlags): Promise<void> {
  const { category, json } = flags
  const skill = await source.read(await choose(source.offer, flags))
  const { preview } = await planInstall(profile, skill, category)
  if (!json) printPreview(preview)

  const outcome = await attempt(async () => {
    const { refusal, overrulable } = preview
    const overruled = overrulable && flags.overrule ? checkCode(flags.overrule, overrulable) : undefined
    if (refusal && !overruled) throw new Failure(refusal)
    if (flags.dryRun) return undefined
    const force = preview.upToDate || (await consent(preview, flags))
    return installSkill(profile, skill, { basis: preview.basis, category, force, overruled })
  })
  const saved = outcome.ok ? outcome.value : undefined
  const changeId = saved?.status === 'saved' ? saved.changeId : null
  if (json) {
    const refusal = outcome.ok ? null : explain(outcome.problem)
    printJson({ ...previewJson(preview), refusal, installed: saved !== undefined, changeId })
  }
  unwrap(outcome)
  if (json) return

  const undo = changeId === null ? '' : ` To take it back: ${talariaFor(profile)} skills undo ${changeId}`
  if (preview.upToDate) print(`${preview.name} is up to date.`)
  else if (!saved) print('Nothing was changed (--dry-run).')
  else print(`${preview.action === 'update' ? 'Updated' : 'Installed'} ${preview.name}.${undo}`)
}

const canAsk = ({ json, yes }: InstallFlags) => process.stdin.isTTY && process.stdout.isTTY && !json && !yes

/** Throws unless the user agrees. Resolves to whether they accept a verdict of caution too. */
async function consent(
  { name, action, verdict, dir }: InstallPreview,
  flags: InstallFlags,
): Promise<boolean> {
  if (!canAsk(flags)) {
    if (verdict === 'caution' && !flags.force) throw failure('installCaution', { name })
    if (action !== 'install' && !flags.yes) throw failure('installOverwrites', { name, path: dir })
    return flags.force === true
  }
  const verb = { install: 'Install', update: 'Update', replace: 'Replace' }[action]
  const isWary = verdict === 'caution' && !flags.force
  const answer = await ask(
    isWary ? `The scan advises caution. ${verb} ${name} anyway? Type "yes": ` : `${verb} ${name}? [y/N] `,
  )
  if (!(isWary ? /^yes$/i : /^y(?:es)?$/i).test(answer)) throw failure('installDeclined')
  return true
}

async function choose({ source, skills }: Offer, flags: InstallFlags): Promise<OfferedSkill> {
  const asked = flags.skill
  const byPath = skills.filter(({ path }) => (path || '.') === asked)
  const byName = skills.filter(({ name, path }) => name === asked || path.endsWith(`/${asked}`))
  const matches = asked === undefined ? skills : byPath.length > 0 ? byPath : byName
  if (matches.length === 1 && matches[0]) return matches[0]

  const listed = matches.length > 0 ? matches : skills
  for (const [index, { name, path, description }] of listed.entries())
    note(`${String(index + 1).padStart(3)}  ${name} (${path || '.'})  ${truncate(description, 60)}`)
  if (matches.length === 0) throw failure('installNotOffered', { name: asked ?? '', source })
  if (!canAsk(flags))
    throw new UsageError(`${source} holds ${listed.length} skills. Give one's name or path with --skill.`)
  const picked = listed[Number(await ask('Which one? ')) - 1]
  if (!picked) throw failure('installDeclined')
  return picked
}
