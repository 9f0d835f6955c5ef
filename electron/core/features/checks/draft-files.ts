// Turns a model's proposal into a change, and into the skill as it would then be.
import { join } from 'node:path'
import { isSeq, parseDocument, stringify } from 'yaml'
import { diskReader, findingsOf, plan, refusalOf, type SkillsStep } from '#core/changes'
import { skillsDir } from '#core/config'
import { decodeOrFail } from '#core/platform'
import {
  checkNewDescriptions,
  checksOf,
  checksSource,
  readFrontMatter,
  says,
  SKILL_FILE,
  type SkillCopy,
  type SkillOperation,
} from '#core/skills'
import { CHECKS_FILE, type SkillCheck } from '#shared/checks'
import { isRecord, normalizeNewlines } from '#shared/lib'
import { failure, Failure } from '#shared/problems'
import type { Proposal } from './draft-question.ts'
import type { SkillBench } from './run.ts'

/** Hermes reads YAML 1.1, where a bare `no` is not text. */
const YAML = { version: '1.1', lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false } as const

export type Existing = SkillCopy & { ref: string; project: string }

export interface DraftFiles {
  step: SkillsStep
  skill: SkillCopy
  checks: SkillCheck[]
  isDangerous: boolean
  /** The skill's own text has what its check expects. */
  statesAnswer?: boolean
}

export function textOfSkill({ dir, files }: SkillCopy): string {
  const bytes = files.get(SKILL_FILE)?.bytes ?? new Uint8Array()
  return normalizeNewlines(decodeOrFail(bytes, join(dir, SKILL_FILE)).text)
}

/** An edit keeps the front matter, which may hold fields that the model does not know. */
function skillText({ name, description, procedure, pass_criterion }: Proposal, existing?: Existing): string {
  const kept = existing && readFrontMatter(textOfSkill(existing)).source
  const header = kept ?? `\n${stringify({ name: existing?.name ?? name, description }, YAML).trimEnd()}`
  const steps = procedure.replace(/^## Pass criterion\n(?:(?!#{1,2} ).*(?:\n|$))*/gim, '').trim()
  const body = /^#{1,2} /.test(steps) ? steps : `## Procedure\n\n${steps}`
  return `---${header}\n---\n\n${body}\n\n## Pass criterion\n\n${pass_criterion}\n`
}

/** A draft only adds a check, since replacing one would let it weaken its own test. */
function checksText(proposed: Record<string, unknown>, existing?: Existing): string {
  const check = Object.fromEntries(Object.entries(proposed).filter(([, value]) => value !== null))
  if (isRecord(check.files)) check.unchanged ??= Object.keys(check.files)
  if (Array.isArray(check.expect))
    check.expect = check.expect.map((texts: unknown) =>
      Array.isArray(texts) && texts.length === 1 ? texts[0] : texts,
    )
  const source = normalizeNewlines((existing && checksSource(existing)) ?? '')
  const endLine = (text: string) => text.replace(/[^\n]$/, '$&\n')
  // Under the failsafe schema every value that is there is written back as it was typed.
  const document = parseDocument(source, { schema: 'failsafe' })
  const list = document.get('checks')
  if (!isSeq(list) || !list.range) return endLine(source) + stringify({ checks: [check] }, YAML)
  if (list.flow) {
    list.add(parseDocument(stringify(check, YAML), { schema: 'failsafe' }).contents)
    list.flow = false
    return document.toString({ lineWidth: 0 })
  }
  const [start, end] = list.range
  const indent = ' '.repeat(start - source.lastIndexOf('\n', start) - 1)
  const item = stringify([check], YAML).replace(/^(?=.)/gm, indent)
  return endLine(source.slice(0, end)) + item + source.slice(end)
}

const contentKey = ({ name: _, ...check }: SkillCheck) => JSON.stringify(check)

async function planned(
  { profile, settings }: SkillBench,
  proposal: Proposal,
  existing?: Existing,
): Promise<DraftFiles> {
  const name = existing?.ref ?? proposal.name
  const operations: SkillOperation[] = [
    { action: existing ? 'edit' : 'create', name, content: skillText(proposal, existing) },
  ]
  if (proposal.check) {
    const file_content = checksText(proposal.check, existing)
    operations.push({ action: 'write_file', name, file_path: CHECKS_FILE, file_content })
  }
  checkNewDescriptions(operations)
  const step: SkillsStep = { kind: 'skills', operations, project: existing?.project }
  const expected = plan([step], await diskReader(profile, settings)([step]))
  if (expected.files.length === 0) throw failure('draftUnchanged', { name })
  // A draft that the write gate would refuse is not run.
  const refusal = refusalOf(expected)
  if (refusal) throw new Failure(refusal)

  const files = new Map(existing?.files)
  for (const { label, after } of expected.files)
    if (after) files.set(label.slice(label.indexOf('/') + 1), after)
  const skill = { name: existing?.name ?? name, dir: existing?.dir ?? join(skillsDir(profile), name), files }
  return { step, skill, checks: checksOf(skill), isDangerous: findingsOf(expected).length > 0 }
}

/** It throws a `Failure` that the model can act on. */
export async function draftFiles(
  bench: SkillBench,
  proposal: Proposal,
  existing?: Existing,
): Promise<DraftFiles> {
  const draft = await planned(bench, proposal, existing)
  const added = proposal.check && draft.checks.at(-1)
  if (!added) return draft
  if (draft.checks.slice(0, -1).map(contentKey).includes(contentKey(added)))
    return planned(bench, { ...proposal, check: null }, existing)

  const holdsResult = added.expect.flat().some((text) => /\d/.test(text))
  const isIn = (shown: string) =>
    holdsResult && added.expect.every((texts) => texts.some((text) => says(shown, text)))
  if (isIn(added.prompt)) throw failure('draftGivesAnswer')
  // Step numbers are removed, so that they do not match an expected answer such as "1".
  return {
    ...draft,
    statesAnswer: isIn(`${textOfSkill(draft.skill).replace(/^\s*\d+[.)] /gm, '')}\n${added.prompt}`),
  }
}
