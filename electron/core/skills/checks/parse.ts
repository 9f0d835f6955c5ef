// Reads assets/checks.yaml. Every fault names its line.
import { join } from 'node:path'
import { isSeq, visit, type Document } from 'yaml'
import { z } from 'zod'
import { checkSize, decodeOrFail, offsetOf, parseAsTyped, YamlError } from '#core/platform'
import { CHECKS_FILE, type SkillCheck } from '#shared/checks'
import { lineAt } from '#shared/lib'
import { failure, phrase, type Phrase } from '#shared/problems'
import { isBlank } from './match.ts'
import { isChecksFile, type SkillCopy } from './skill-copy.ts'

const DEFAULT_SECONDS = 300
const MAX_SECONDS = 3600
const MAX_CHECKS = 50
const MAX_TEXT = 2000

const text = z
  .string()
  .max(MAX_TEXT)
  .refine((written) => !isBlank(written))
/** One item may be written without its list. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : value === '' ? [] : [value]), z.array(item))

const check = z.strictObject({
  name: text.optional(),
  prompt: z.string().trim().min(1),
  files: z.record(z.string(), z.union([z.string(), z.strictObject({ from: z.string() })])).default({}),
  expect: listOf(listOf(text).refine((texts) => texts.length > 0)).default([]),
  forbid: listOf(text).default([]),
  unchanged: listOf(z.string()).default([]),
  timeout: z.coerce.number().positive().max(MAX_SECONDS).default(DEFAULT_SECONDS),
})
const checksFile = z.strictObject({ checks: z.array(check).max(MAX_CHECKS) })

type Place = readonly PropertyKey[]
type Fault = { at: Place; cause: Phrase }

function faultOf(issue: z.core.$ZodIssue): Fault {
  const { path } = issue
  if (issue.code === 'unrecognized_keys' && path.length <= 2) {
    const [key = ''] = issue.keys
    const known = Object.keys((path.length === 0 ? checksFile : check).shape).join(', ')
    return { at: [...path, key], cause: phrase('checkKeyUnknown', { key, known }) }
  }
  const key = String(path[2] ?? '')
  if (key === '') return { at: path, cause: phrase('checkNeedsList', { limit: MAX_CHECKS }) }
  if (key === 'timeout') return { at: path, cause: phrase('checkNeedsSeconds', { limit: MAX_SECONDS }) }
  if (key === 'prompt') return { at: path, cause: phrase('checkNeedsPrompt') }
  if (key === 'files') return { at: path, cause: phrase('checkNeedsFiles') }
  return { at: path, cause: phrase('checkNeedsText', { key, limit: MAX_TEXT }) }
}

const isPlainPath = (file: string) =>
  !/[\\:\p{Cc}]/u.test(file) && file.split('/').every((part) => !/^\.{0,2}$/.test(part))

function* faultsIn(
  { files, expect, forbid, unchanged }: SkillCheck,
  has: (file: string) => boolean,
): Generator<Fault> {
  const names = Object.keys(files)
  const folded = new Set(names.map((name) => name.toLowerCase()))
  const seen = new Set<string>()
  for (const [file, source] of Object.entries(files)) {
    const at = ['files', file]
    const parts = file.toLowerCase().split('/')
    const clashes = parts.some((_, end) => folded.has(parts.slice(0, end).join('/')))
    if (!isPlainPath(file)) yield { at, cause: phrase('checkPathOutside', { file }) }
    if (clashes || seen.has(file.toLowerCase())) yield { at, cause: phrase('checkPathTaken', { file }) }
    seen.add(file.toLowerCase())
    if (typeof source !== 'string' && (!has(source.from) || isChecksFile(source.from)))
      yield { at, cause: phrase('checkSourceMissing', { file: source.from }) }
  }
  for (const [index, file] of unchanged.entries())
    if (!Object.hasOwn(files, file))
      yield { at: ['unchanged', index], cause: phrase('checkNotAnInput', { file }) }
  if (expect.length + forbid.length + unchanged.length === 0)
    yield { at: [], cause: phrase('checkCannotFail') }
}

/** Finds an unquoted number such as 3,000, which a YAML flow list reads as two items. */
function splitNumber(document: Document.Parsed, source: string): number | undefined {
  let offset: number | undefined
  visit(document, {
    Scalar(_, { type, range }, ancestors) {
      const end = range?.[1] ?? 0
      if (type === 'PLAIN' && isSeq(ancestors.at(-1)) && /^\d,\d{3}/.test(source.slice(end - 1, end + 4)))
        offset ??= end
    },
  })
  return offset
}

export function checksSource(skill: SkillCopy): string | undefined {
  const path = join(skill.dir, CHECKS_FILE)
  const bytes = skill.files.get(CHECKS_FILE)?.bytes
  if (bytes) checkSize(path, bytes.length)
  return bytes && decodeOrFail(bytes, path).text
}

/** Empty for a skill without a checks file. */
export const checksOf = (skill: SkillCopy) =>
  readChecks(join(skill.dir, CHECKS_FILE), checksSource(skill) ?? '', (file) => skill.files.has(file))

/** `has` says whether the skill has a file. */
export function readChecks(path: string, source: string, has: (file: string) => boolean): SkillCheck[] {
  let document: Document.Parsed
  try {
    document = parseAsTyped(source)
  } catch (error) {
    if (!(error instanceof YamlError)) throw error
    throw failure('checksInvalid', { path, line: error.line, cause: `${error.message}.` })
  }
  const refusal = (offset: number, cause: Phrase) =>
    failure('checksInvalid', { path, line: lineAt(source, offset), cause })
  const split = splitNumber(document, source)
  if (split !== undefined) throw refusal(split, phrase('checkNumberSplit'))

  const parsed = checksFile.safeParse(document.toJS({ maxAliasCount: -1 }) || { checks: [] })
  // A misspelt key also reports a missing one, and the misspelling is the more useful message.
  const issues = parsed.error?.issues ?? []
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  const checks = (parsed.data?.checks ?? []).map((one, index) => ({
    ...one,
    name: one.name ?? `#${index + 1}`,
  }))
  const [fault] = issue
    ? [faultOf(issue)]
    : checks.flatMap((one, index) =>
        [...faultsIn(one, has)].map(({ at, cause }) => ({ at: ['checks', index, ...at], cause })),
      )
  if (fault) throw refusal(offsetOf(document, fault.at), fault.cause)
  return checks
}
