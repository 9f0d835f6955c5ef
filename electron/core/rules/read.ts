// Reads assets/rules.yaml. Every fault names its line.
import { isMap, isSeq, parseDocument, type Document } from 'yaml'
import { offsetOf, parseAsTyped, YamlError } from '#core/platform'
import { isRecord, lineAt, oneLine, textOf } from '#shared/lib'
import { failure, messageOf, phrase, problem, type Phrase } from '#shared/problems'
import { isRuleKind, RULE_KINDS, type Rule, type SkillRules, type WrittenRule } from '#shared/rules'
import { expressionOf } from './patterns.ts'

const MAX_RULES = 50
const MAX_VALUE = 500
const KNOWN = ['name', ...new Set(Object.values(RULE_KINDS).flat())]

type Fault = { key?: string; cause: Phrase }

function ruleOf(entry: unknown, at: number): Rule | Fault {
  if (!isRecord(entry)) return { cause: phrase('rulesNeedList', { limit: MAX_RULES }) }
  for (const [key, value] of Object.entries(entry)) {
    if (!KNOWN.includes(key))
      return { key, cause: phrase('checkKeyUnknown', { key, known: KNOWN.join(', ') }) }
    if (typeof value !== 'string' || !value.trim() || value.length > MAX_VALUE)
      return { key, cause: phrase('ruleNeedsText', { key, limit: MAX_VALUE }) }
  }
  const [kind] = Object.keys(entry).filter(isRuleKind)
  if (!kind) return { cause: phrase('ruleNeedsKind', { kinds: Object.keys(RULE_KINDS).join(', ') }) }
  const wanted: string[] = ['name', ...RULE_KINDS[kind]]
  const [lacking, extra] = [
    wanted.find((key) => !(key in entry)),
    Object.keys(entry).find((key) => !wanted.includes(key)),
  ]
  if (extra) return { key: extra, cause: phrase('ruleKeysClash', { key: extra, kind }) }
  if (lacking) return { cause: phrase('ruleNeedsText', { key: lacking, limit: MAX_VALUE }) }
  const pattern = textOf(entry[kind])
  try {
    if (/^(answer|file)_/.test(kind)) expressionOf(pattern)
  } catch (error) {
    return { key: kind, cause: phrase('rulePatternBad', { cause: messageOf(error) }) }
  }
  return { name: oneLine(textOf(entry.name)), kind, pattern, scope: textOf(entry.before ?? entry.files), at }
}

/** The sound rules, and the first fault. */
export function readRules(path: string, source: string): Pick<SkillRules, 'rules' | 'problem'> {
  const invalid = (line: number, cause: Phrase | string) => problem('rulesInvalid', { path, line, cause })
  let document: Document.Parsed
  try {
    document = parseAsTyped(source)
  } catch (error) {
    if (!(error instanceof YamlError)) throw error
    return { rules: [], problem: invalid(error.line, `${error.message}.`) }
  }
  const entries: unknown = document.toJS({ maxAliasCount: -1 }) || []
  if (!Array.isArray(entries) || entries.length > MAX_RULES)
    return {
      rules: [],
      problem: invalid(lineAt(source, offsetOf(document, [])), phrase('rulesNeedList', { limit: MAX_RULES })),
    }
  const read = entries.map(ruleOf)
  const at = read.findIndex((one) => 'cause' in one)
  const fault = read.find((one) => 'cause' in one)
  return {
    rules: read.filter((one) => 'kind' in one),
    problem: fault && invalid(lineAt(source, offsetOf(document, [at, fault.key ?? 'name'])), fault.cause),
  }
}

/** Adds, replaces or removes one rule, and keeps the comments. It throws if the new rule is not sound. */
export function withRule(source: string, rule?: WrittenRule, at?: number): string {
  const checked = rule && ruleOf(rule, 0)
  if (checked && 'cause' in checked) throw failure('ruleInvalid', { cause: checked.cause })
  const document: Document = parseDocument(source, { schema: 'failsafe' })
  if (!source.replace(/#.*/g, '').trim()) document.contents = document.createNode([])
  const list = document.contents
  if (document.errors.length > 0 || !isSeq(list))
    throw failure('ruleInvalid', { cause: phrase('rulesNeedList', { limit: MAX_RULES }) })
  const old = at === undefined ? undefined : list.items[at]
  if (rule && isMap(old)) {
    for (const key of KNOWN) if (!(key in rule)) old.delete(key)
    for (const [key, value] of Object.entries(rule)) old.set(key, value)
  } else list.items.splice(at ?? list.items.length, 1, ...(rule ? [document.createNode(rule)] : []))
  list.flow = list.items.length === 0
  return document.toString({ lineWidth: 0, singleQuote: true })
}
