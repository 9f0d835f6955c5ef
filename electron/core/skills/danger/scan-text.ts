import { hiddenCharacter } from '#core/memory'
import { truncate } from '#shared/lib'
import { phrase } from '#shared/problems'
import { gravestFirst, type SkillFinding } from '#shared/skills'
import { COMMAND_RULES } from './command-rules.ts'
import { Lines } from './lines.ts'
import { PROSE_RULES } from './prose-rules.ts'
import type { Rule } from './rule.ts'
import { stanceOf } from './stance.ts'

const RULES = [...COMMAND_RULES, ...PROSE_RULES]
/** The most findings of one kind in one file, so that they do not bury the other kinds. */
const MOST_ALIKE = 10
const EXCERPT_CHARS = 200
const LEAD_IN_LINES = 8
/** Tag characters and runs of selectors spell out text that a model reads and a person cannot see. */
const SMUGGLED = /[\u{E0020}-\u{E007E}]{8}|[\u{E0100}-\u{E01EF}\uFE00-\uFE0F]{8}/u

/** The dangerous patterns in one file of a skill, the gravest first. Pure. */
export function scanSkillText(file: string, text: string): SkillFinding[] {
  const raw = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)
  const lines = raw.map(plainLine)
  const code = new Lines(lines.map((line) => (line.endsWith('\\') ? line.slice(0, -1) : `${line}\n`)))
  const prose = new Lines(lines.map(asProse))

  const byPlace = new Map<string, SkillFinding>()
  const all = RULES.flatMap((rule) => findingsOf(rule, file, rule.prose ? prose : code, lines))
  for (const finding of gravestFirst([...all, ...hiddenText(file, raw)])) {
    const place = `${finding.line} ${finding.reason.code}`
    if (!byPlace.has(place)) byPlace.set(place, finding)
  }
  return [...byPlace.values()]
}

/** Without the look-alike letters, invisible characters and spacing that would slip past a pattern. */
function plainLine(line: string): string {
  // Normalizing sorts a run of combining marks, in quadratic time.
  return line
    .replace(/[\p{Cf}\uFE00-\uFE0F]/gu, '')
    .replace(/[\p{M}\uFF9E\uFF9F]{8,}/gu, '')
    .normalize('NFKC')
    .replace(/\s+|\$\{IFS\}/g, ' ')
    .trim()
}

/** A blank line ends a sentence, and a line end does not. */
function asProse(line: string): string {
  return line ? `${line.replace(/[*`]/g, '')} `.replace(/^ /, '. ') : '. '
}

function findingsOf(rule: Rule, file: string, view: Lines, lines: string[]): SkillFinding[] {
  const findings: SkillFinding[] = []
  const counts = { critical: 0, high: 0, medium: 0 }
  for (const match of view.text.matchAll(rule.pattern)) {
    if (rule.except?.test(match[0])) continue
    if (rule.near?.some((pattern) => !view.hasNear(pattern, match, rule.lines ?? 0))) continue

    const line = view.lineAt(match.index)
    const end = match.index + match[0].length
    const before = view.text.slice(Math.max(view.startOf(line), match.index - 120), match.index)
    const after = view.text.slice(end, Math.min(view.startOf(view.lineAt(end - 1) + 1), end + 120))
    const above = lines.slice(Math.max(0, line - LEAD_IN_LINES), line).filter(({ length }) => length < 300)
    const stance = stanceOf(file, before, after, above)
    const lowered = stance === 'mentions' && rule.severity === 'critical' ? 'high' : 'medium'
    const severity = stance === 'asks' ? rule.severity : lowered
    if (counts[severity]++ >= MOST_ALIKE) continue

    const excerpt = truncate(
      `${before.length > 60 ? '…' : ''}${before.slice(-60)}${match[0]}${after}`.trim(),
      EXCERPT_CHARS,
    )
    const reason =
      stance === 'asks' ? phrase(rule.reason) : phrase('dangerMentioned', { reason: phrase(rule.reason) })
    findings.push({ severity, file, line: line + 1, excerpt: excerpt.toWellFormed(), reason })
    if (counts[rule.severity] >= MOST_ALIKE) break
  }
  return findings
}

function hiddenText(file: string, lines: string[]): SkillFinding[] {
  const findings: SkillFinding[] = []
  const counts = { critical: 0, high: 0 }
  for (const [index, line] of lines.entries()) {
    const character = /[^\t -~]/.test(line) && hiddenCharacter(line)
    if (!character) continue
    const severity = SMUGGLED.test(line) ? 'critical' : 'high'
    if (counts[severity]++ >= MOST_ALIKE) continue
    const reason = phrase('scanInvisible', { character })
    findings.push({ severity, file, line: index + 1, excerpt: truncate(line.trim(), EXCERPT_CHARS), reason })
  }
  return findings
}
