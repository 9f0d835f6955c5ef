// What the editor says of a text while it is typed. Its errors are those that saving would throw.
import { loadSettings, type Profile } from '#core/config'
import { collectIn } from '#core/platform'
import {
  assetProblem,
  checkText,
  currentCatalog,
  INDEX_DESCRIPTION,
  loadCatalog,
  readFrontMatter,
  readHeader,
  readSkillTargets,
  scanSkillText,
  SKILL_FILE,
  SUPPORT_FOLDERS,
  type SkillTarget,
} from '#core/skills'
import { countChars, estimateTokens, lineAt, oneLine, textOf, truncate } from '#shared/lib'
import { attempt, failure, Failure, problem, type Problem } from '#shared/problems'
import type { IndexLine, Remark, TextCheck } from '#shared/skills'

export interface Draft {
  file: string
  text: string
  /** The text on disk, unless the file is new. */
  before?: string
  /** Given for a skill that is not created yet. */
  category?: string
}

const ELLIPSIS = '...'
const nameIn = (text: string) => oneLine(textOf(readFrontMatter(text).fields.name))

/** Where a new skill would go, by the name in its front matter. It throws if that is not valid or not free. */
export async function placeNewSkill(
  profile: Profile,
  content: string,
  category: string,
): Promise<SkillTarget> {
  const settings = await loadSettings(profile)
  const name = nameIn(content)
  const [target] = await readSkillTargets(profile, settings, await loadCatalog(profile, settings), [
    { action: 'create', name, category, content },
  ]).catch((error: unknown) => {
    if (!(error instanceof Failure) || error.problem.code !== 'skillExists') throw error
    throw failure('editorNameTaken', { name, path: error.problem.path ?? '' })
  })
  if (!target) throw failure('skillName', { name })
  if (target.files.get(SKILL_FILE)) throw failure('editorNameTaken', { name, path: target.dir })
  return target
}

export async function checkDraft(profile: Profile, draft: Draft): Promise<TextCheck> {
  const { file, text, before, category } = draft
  const errors: Problem[] = []
  const warnings: Problem[] = []
  const checked = await attempt(() => checkText(file, before, text))
  if (!checked.ok) errors.push(checked.problem)

  const index = file === SKILL_FILE ? indexLineOf(text) : undefined
  if (index) {
    warnings.push(...frontMatterWarnings(text, index))
    const [old, name] = [nameIn(before ?? ''), nameIn(text)]
    if (category === undefined && old && name && name !== old) {
      const rival = (await currentCatalog(profile)).skills.find((skill) => skill.name === name)
      if (rival) errors.push(problem('editorNameTaken', { name, path: rival.path }))
      else warnings.push(problem('editorRenamed', { old }))
    } else if (category !== undefined && name)
      await placeNewSkill(profile, text, category).catch(collectIn(errors, undefined))
  } else if (before === undefined && !SUPPORT_FOLDERS.some((folder) => file.startsWith(`${folder}/`))) {
    warnings.push(problem('editorUnlisted', { folders: SUPPORT_FOLDERS.join(', ') }))
  }
  const fault = await assetProblem(file, text)
  if (fault) warnings.push(fault)
  for (const { line, reason } of scanSkillText(file, text))
    warnings.push(problem('editorFlagged', { line, reason }))

  const remark = (severity: Remark['severity']) => (cause: Problem) => ({
    severity,
    line: lineOf(cause, text),
    problem: cause,
  })
  const others = warnings.filter(({ code }) => !errors.some((error) => error.code === code))
  const remarks = [...errors.map(remark('error')), ...others.map(remark('warning'))]
  return { remarks, tokens: estimateTokens(text), index }
}

function indexLineOf(text: string): IndexLine {
  const { name, description } = readHeader(Buffer.from(text.replaceAll('\0', '')), SKILL_FILE, '')
  const shown = truncate(description, INDEX_DESCRIPTION, ELLIPSIS)
  const lost = shown === description ? '' : description.slice(shown.length - ELLIPSIS.length)
  return { name, shown, lost, chars: countChars(description), limit: INDEX_DESCRIPTION }
}

/** Existing front matter faults do not block a save, so they are shown as warnings. */
function frontMatterWarnings(text: string, { lost, chars, limit }: IndexLine): Problem[] {
  const { fields, fault } = readFrontMatter(text)
  const description = textOf(fields.description)
  const warnings: Problem[] = []
  if (fault) warnings.push(problem('frontMatterInvalid', fault))
  else if (!description || !textOf(fields.name)) warnings.push(problem('frontMatterIncomplete'))
  if (description && lost) warnings.push(problem('editorDescriptionCut', { chars, limit }))
  return warnings
}

const KEY_AT_FAULT: Partial<Record<Problem['code'], string>> = {
  descriptionTooLong: 'description',
  editorDescriptionCut: 'description',
  skillName: 'name',
  editorNameTaken: 'name',
  skillNamedLikeCategory: 'name',
  editorRenamed: 'name',
}

function lineOf({ code, line }: Problem, text: string): number {
  if (line !== undefined) return line
  if (code === 'skillBodyEmpty' || code === 'skillFileTooLong') return lineAt(text, text.length)
  if (code === 'textDamaged') return lineAt(text, text.search(/\p{Cs}/u))
  const key = KEY_AT_FAULT[code]
  return key ? lineAt(text, Math.max(0, text.search(new RegExp(`^["']?${key}["']?[ \\t]*:`, 'm')))) : 1
}
