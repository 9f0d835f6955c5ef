// What installing a fetched skill would do to a profile. It writes nothing.
import { join } from 'node:path'
import { fileDiff } from '#core/changes'
import type { FileEdit, Profile } from '#core/config'
import { isLink, readState, sameState, sha256, type FileState } from '#core/platform'
import {
  cleanSkillPath,
  digestOfFiles,
  flaggedFiles,
  listFiles,
  readHeader,
  SKILL_FILE,
  skillFileAt,
  skillLockPath,
} from '#core/skills'
import type { InstallPreview } from '#shared/install'
import { truncate } from '#shared/lib'
import { failure, logged, problem, type Problem } from '#shared/problems'
import { verdictOf } from '#shared/skills'
import { skillsToSpare } from './nested.ts'
import type { FetchedSkill } from './open-source.ts'
import { readOrigin, type Origin } from './origins.ts'
import { placeSkill } from './place.ts'
import { LEFT_OUT, type SourceFile } from './read-source.ts'
import { describeSource, type Source } from './source.ts'

export interface InstallPlan {
  preview: InstallPreview
  /** In the order of writing. */
  edits: FileEdit[]
  origin?: Origin
}

interface FileChange {
  file: string
  before: FileState
  after: FileState
}

const hashOf = (state: FileState) => state && sha256(state.bytes)
const isExecutable = (state: FileState) => ((state?.mode ?? 0) & 0o100) !== 0

export async function planInstall(
  profile: Profile,
  skill: FetchedSkill,
  category = '',
): Promise<InstallPlan> {
  const { files, findings, commit } = skill
  const source = describeSource(skill.source)
  const verdict = verdictOf(findings)
  const { name, description, tokens, warnings } = headerOf(skill)
  const place = await placeSkill(profile, name, skill.folder, category.trim(), skill.updates?.dir)
  const { dir, existing } = place

  // A damaged origin record is ignored, so that installing again repairs it.
  const known = existing && (await readOrigin(profile, existing).catch(logged("reading a skill's origin")))
  const origin = known && isSamePlace(known.source, skill.source) ? known : undefined
  const present = existing ? await readInstalled(dir) : new Map<string, FileState>()
  const spared = await skillsToSpare(profile, place, files, origin)
  const holderOf = (file: string) => spared.find(({ prefix }) => file.startsWith(prefix))
  const all = compare(files, present, origin).filter(({ file, after }) => after ?? !holderOf(file))
  const overwritten = files.map(({ file }) => holderOf(file)).find(Boolean)
  const changes = all.filter(({ before, after }) => !sameState(before, after))
  const executables = all
    .filter(
      ({ before, after }) =>
        profile.host.platform !== 'win32' && isExecutable(after) && !isExecutable(before),
    )
    .map(({ file }) => file)

  const target = { name, dir, lock: skillLockPath(profile, dir) }
  const edits = changes.map(({ file, ...states }): FileEdit => ({ ...skillFileAt(target, file), ...states }))
  const isMain = ({ path }: FileEdit) => path === join(dir, SKILL_FILE)
  const [main, others] = [edits.filter(isMain), edits.filter((edit) => !isMain(edit))]

  const inner = files.map(({ file }) => file).filter((file) => file.endsWith(`/${SKILL_FILE}`))
  const upToDate = existing !== undefined && changes.length + executables.length === 0
  const obstacle =
    renamedAtSource(skill, name) ??
    place.refusal ??
    (overwritten && problem('skillHoldsOthers', { name, other: overwritten.name })) ??
    linkInTheWay(dir, files, present)
  const flagged = flaggedFiles(findings)
  const digest = digestOfFiles(files.filter(({ file }) => flagged.includes(file)))
  // An update that changes nothing was overruled when it was installed.
  const isBarred = verdict === 'dangerous' && !(digest && origin && upToDate)
  const preview: InstallPreview = {
    name,
    description,
    source,
    commit,
    action: origin ? 'update' : existing ? 'replace' : 'install',
    upToDate,
    dir,
    tokens,
    verdict,
    findings,
    files: [...main, ...others].map(fileDiff),
    executables,
    localEdits: origin ? changes.filter((change) => isLocalEdit(change, origin)).map(({ file }) => file) : [],
    warnings: [
      ...warnings,
      ...place.warnings,
      ...(skill.ignored.length > 0
        ? [problem('installIgnored', { files: truncate(skill.ignored.join(', '), 300) })]
        : []),
      ...(inner.length > 0 ? [problem('installHoldsOthers', { files: inner.join(', ') })] : []),
    ],
    refusal: isBarred && !(digest && obstacle) ? problem('installDangerous', { name }) : obstacle,
    overrulable: isBarred && !obstacle ? digest : undefined,
    basis: sha256(
      JSON.stringify([
        dir,
        source,
        executables,
        all.map(({ file, before, after }) => [file, hashOf(before), hashOf(after)]),
      ]),
    ),
  }
  // With SKILL.md last, nothing loads a new skill that is only partly there.
  return { preview, edits: [...others, ...main], origin }
}

function headerOf({ files, findings, folder }: FetchedSkill) {
  const main = files.find(({ file }) => file === SKILL_FILE)
  // The scan's findings explain why SKILL.md was not read.
  if (!main && verdictOf(findings) === 'dangerous')
    return { name: folder, description: '', tokens: 0, warnings: [] }
  if (!main) throw failure('skillFileMissing', { file: SKILL_FILE })
  if (main.bytes.length === 0) throw failure('skillBodyEmpty')
  return readHeader(main.bytes, `${folder}/${SKILL_FILE}`, folder)
}

/** Another ref of the same folder is still an update. */
function isSamePlace(a: Source, b: Source): boolean {
  const where = (source: Source) => (source.kind === 'git' ? source.url.replace(/\.git$/, '') : '')
  return where(a) === where(b) && a.path === b.path
}

async function readInstalled(dir: string): Promise<Map<string, FileState>> {
  const present = new Map<string, FileState>()
  for (const file of await listFiles(dir))
    if (!file.split('/').some((part) => LEFT_OUT.has(part)))
      present.set(file, await readState(join(dir, file), true))
  return present
}

/** An update keeps the files that the user added. A replacement keeps none. */
function compare(files: SourceFile[], present: Map<string, FileState>, origin?: Origin): FileChange[] {
  const offered = new Set(files.map(({ file }) => file))
  const written = files.map(({ file, bytes, executable }) => {
    if (cleanSkillPath(file) !== file) throw failure('skillPathOutside', { file })
    return { file, before: present.get(file) ?? null, after: { bytes, mode: executable ? 0o755 : 0o644 } }
  })
  const removed = [...present]
    .map(([file, before]) => ({ file, before, after: null }))
    .filter(({ file }) => !offered.has(file))
    .filter((change) => !origin || wasInstalled(change.file, origin) || !isLocalEdit(change, origin))
  return [...removed, ...written]
}

const wasInstalled = (file: string, { files }: Origin) => files.some((known) => known.file === file)

function isLocalEdit({ file, before }: FileChange, { files, earlierFiles }: Origin): boolean {
  const hash = hashOf(before)
  return (
    hash !== null &&
    ![...files, ...earlierFiles].some((known) => known.file === file && known.sha256 === hash)
  )
}

function renamedAtSource({ updates }: FetchedSkill, name: string): Problem | undefined {
  return updates && updates.name !== name
    ? problem('installRenamed', { name: updates.name, renamed: name })
    : undefined
}

/** Writing through a link would change a file that is not the skill's. */
function linkInTheWay(
  dir: string,
  files: SourceFile[],
  present: Map<string, FileState>,
): Problem | undefined {
  const [link] =
    [...present].find(
      ([path, state]) => isLink(state) && files.some(({ file }) => `${file}/`.startsWith(`${path}/`)),
    ) ?? []
  return link === undefined ? undefined : problem('installOverLink', { path: join(dir, link) })
}
