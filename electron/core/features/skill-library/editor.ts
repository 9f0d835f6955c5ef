// What the skill editor saves, as changes for the one write path.
import { dirname, join, posix } from 'node:path'
import { writeAsUser } from '#core/changes'
import type { FileEdit, Profile } from '#core/config'
import {
  decodeOrFail,
  encodeText,
  isInside,
  isLink,
  printBlock,
  readState,
  resolveLinks,
  sameState,
  withText,
  type FileState,
} from '#core/platform'
import {
  checkName,
  checkRenames,
  checkText,
  cleanSkillPath,
  currentCatalog,
  SKILL_FILE,
  SKIPPED_FOLDERS,
  SUPPORT_FOLDERS,
  type Skill,
} from '#core/skills'
import type { Saved } from '#shared/changes'
import { normalizeNewlines, oneLine } from '#shared/lib'
import { failure, Failure, phrase, unwrap, type Phrase } from '#shared/problems'
import type { FileChange } from '#shared/skills'
import { placeNewSkill } from './editor-check.ts'
import { placeOf, readFolderFile, whyWithheld, type SkillPlace } from './editor-folder.ts'

export interface NewSkill {
  name: string
  category: string
  description: string
  body: string
}

/** The first text of a skill. It throws if the skill could not be created. */
export async function startSkill(profile: Profile, skill: NewSkill): Promise<string> {
  const fields = { name: checkName(skill.name.trim()), description: oneLine(skill.description) }
  const text = ['---', ...printBlock(fields, 0, 2), '---', '', skill.body].join('\n')
  checkText(SKILL_FILE, undefined, text)
  await placeNewSkill(profile, text, skill.category)
  return text
}

/** The clean path for a file that is added or renamed. Case is ignored, as it is on macOS and Windows. */
export function checkNewPath(asked: string, others: string[]): string {
  const file = cleanSkillPath(asked)
  const parts = file.split('/')
  const lower = file.toLowerCase()
  const taken = others.find((other) => {
    const known = other.toLowerCase()
    return known === lower || known.startsWith(`${lower}/`) || lower.startsWith(`${known}/`)
  })
  if (taken !== undefined) throw failure('editorFileExists', { file: taken })
  const makesSkill = posix.basename(file) === SKILL_FILE && !SUPPORT_FOLDERS.includes(parts[0] ?? '')
  const isUnusable = (part: string) => SKIPPED_FOLDERS.has(part) || /[<>"|?*]|[. ]$/.test(part)
  if (makesSkill || parts.some(isUnusable)) throw failure('editorFileName', { file })
  return file
}

/** The last part may be a link, which is moved or removed as itself. No folder above it may lead out. */
async function assertInside(dir: string, file: string): Promise<void> {
  const path = join(dir, file)
  const staysInside =
    path !== dir &&
    isInside(dir, path) &&
    isInside(await resolveLinks(dir), await resolveLinks(dirname(path)))
  if (!staysInside || posix.normalize(file) !== file) throw failure('skillPathOutside', { file })
}

/** Each file that the changes touch, before and after. It throws if one is not as the editor last saw it. */
async function editsFor(profile: Profile, skill: SkillPlace, changes: FileChange[]): Promise<FileEdit[]> {
  const before = new Map<string, FileState>()
  const after = new Map<string, FileState>()
  for (const { origin } of changes) {
    if (!origin) continue
    await assertInside(skill.dir, origin.path)
    const path = join(skill.dir, origin.path)
    before.set(origin.path, await readState(path, origin.path !== SKILL_FILE))
    if ((await readFolderFile(skill.dir, origin.path))?.version !== origin.version)
      throw failure('fileChanged', { path })
  }

  for (const { path: file, origin, text, removed } of changes) {
    if (origin?.path === SKILL_FILE && (removed || file !== SKILL_FILE)) throw failure('editorMainStays')
    if (removed) continue
    const source = (origin && before.get(origin.path)) ?? null
    if (file !== origin?.path) {
      if (file !== SKILL_FILE && checkNewPath(file, []) !== file) throw failure('editorFileName', { file })
      await assertInside(skill.dir, file)
      // A file written where a link stands would go through it.
      const isTaken = before.has(file)
        ? isLink(before.get(file) ?? null)
        : await readFolderFile(skill.dir, file)
      if (isTaken) throw failure('editorFileExists', { file })
    }
    if (after.has(file)) throw failure('editorFileExists', { file })
    if (isLink(source) && before.has(file) && file !== origin?.path)
      throw failure('editorFileExists', { file })
    after.set(
      file,
      source && text === undefined ? source : written(file, join(skill.dir, file), source, text ?? ''),
    )
  }

  // What is written comes before what is removed, and SKILL.md after the files that it may mention.
  const rank = (file: string) => (after.has(file) ? Number(file === SKILL_FILE) : 2)
  return [...new Set([...before.keys(), ...after.keys()])]
    .toSorted((a, b) => rank(a) - rank(b))
    .map((file) => ({
      ...placeOf(profile, skill, file),
      before: before.get(file) ?? null,
      after: after.get(file) ?? null,
    }))
    .filter((edit) => !sameState(edit.before, edit.after))
}

function written(file: string, path: string, source: FileState, text: string): FileState {
  if (isLink(source)) throw failure('skillPathOutside', { file })
  checkText(file, source ? normalizeNewlines(decodeOrFail(source.bytes, path).text) : undefined, text)
  return source ? { ...source, bytes: withText(source.bytes, path, text) } : { bytes: encodeText(text) }
}

function summaryOf(name: string, changes: FileChange[]): Phrase {
  const [only] = changes
  if (!only || changes.length > 1) return phrase('changeSkillBatch', { name, edits: changes.length })
  const { path: file, origin, removed } = only
  if (!origin) return phrase('changeWriteFile', { name, file })
  if (removed) return phrase('changeRemoveFile', { name, file: origin.path })
  if (origin.path === file) return phrase('changeEditSkill', { name, file })
  return phrase('changeRenameFile', { name, from: origin.path, file })
}

function write(profile: Profile, edits: FileEdit[], summary: Phrase, acknowledged?: boolean): Promise<Saved> {
  return writeAsUser(profile, [{ kind: 'files', edits }], {
    summary,
    onFindings: acknowledged ? 'accept' : 'ask',
  })
}

function assertChangeable(skill: Skill): void {
  const withheld = whyWithheld(skill)
  if (withheld) throw new Failure(withheld)
}

export async function saveSkill(
  profile: Profile,
  skill: Skill,
  changes: FileChange[],
  acknowledged?: boolean,
): Promise<Saved> {
  assertChangeable(skill)
  const edits = await editsFor(profile, skill, changes)
  await checkRenames(profile, edits)
  return write(profile, edits, summaryOf(skill.name, changes), acknowledged)
}

export async function createSkill(
  profile: Profile,
  category: string,
  changes: FileChange[],
  acknowledged?: boolean,
): Promise<{ saved: Saved; path: string }> {
  const text = changes.find(({ path, removed }) => path === SKILL_FILE && !removed)?.text ?? ''
  checkText(SKILL_FILE, undefined, text)
  const skill = await placeNewSkill(profile, text, category)
  const summary = phrase('changeCreateSkill', { name: skill.name })
  const saved = await write(profile, await editsFor(profile, skill, changes), summary, acknowledged)
  return { saved, path: join(skill.dir, SKILL_FILE) }
}

export async function deleteSkill(profile: Profile, skill: Skill, cwd?: string): Promise<Saved> {
  const { ref, name, path } = skill
  assertChangeable(skill)
  // A delete goes by name, and the name of a shadowed skill means the one that shadows it.
  const named = unwrap((await currentCatalog(profile, cwd)).resolve(ref))
  if (named.path !== path) throw failure('editorShadowed', { name, path: named.path })
  return writeAsUser(profile, [
    { kind: 'skills', operations: [{ action: 'delete', name: ref }], project: cwd },
  ])
}
