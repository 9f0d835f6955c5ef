import { unifiedDiff } from '#shared/changes'
import type { InstallPreview } from '#shared/install'
import { groupDigits, oneLine } from '#shared/lib'
import { failure } from '#shared/problems'
import { overruleCode, placeOf, verdictOf, type SkillFinding } from '#shared/skills'
import { explain } from '../lib/advice.ts'
import { print, printTable, spellOut, warn } from '../lib/output.ts'

const ACTIONS = { install: 'a new skill', update: 'an update', replace: 'replaces the skill of this name' }

/** Tag characters and the like, which a terminal would not show. */
const visible = (text: string) => text.replace(/[\u200B\u2060-\u2064\uFEFF\u{E0000}-\u{E007F}]/gu, spellOut)

export function printScan(findings: SkillFinding[]): void {
  print(`Scan: ${verdictOf(findings)}`)
  for (const finding of findings) {
    print(
      `  ${[finding.severity.padEnd(8), placeOf(finding), finding.reason.message].filter(Boolean).map(oneLine).join('  ')}`,
    )
    if (finding.excerpt) print(`    ${visible(finding.excerpt)}`)
  }
}

/** The summary comes last, so that no file can scroll it out of sight. */
export function printPreview(preview: InstallPreview): void {
  const { name, description, source, commit, dir, action, tokens, files, executables, localEdits } = preview
  for (const file of files) print(`${visible(unifiedDiff(file))}\n`)
  const rows = [
    ['Skill', `${name} (${ACTIONS[action]})`],
    ['About', visible(description)],
    ['From', commit ? `${source} at ${commit.slice(0, 10)}` : source],
    ['To', dir],
    ['Size', `about ${groupDigits(tokens)} tokens when loaded`],
    ['Executable', executables.join(', ')],
    [
      'Edits lost',
      localEdits.length > 0 ? `your local edits to ${localEdits.join(', ')} would be overwritten` : '',
    ],
  ]
  printTable(rows.filter(([, value]) => value))
  printScan(preview.findings)
  if (preview.overrulable)
    print(`To overrule the scan for this text, add: --overrule ${overruleCode(preview.overrulable)}`)
  warn(preview.warnings)
}

export function findingsJson(findings: SkillFinding[]) {
  return findings.map(({ reason, ...finding }) => ({ ...finding, code: reason.code, reason: reason.message }))
}

export function previewJson({
  basis: _,
  overrulable,
  findings,
  warnings,
  refusal,
  ...preview
}: InstallPreview) {
  return {
    ...preview,
    overruleCode: overrulable && overruleCode(overrulable),
    findings: findingsJson(findings),
    warnings: warnings.map(explain),
    refusal: refusal ? explain(refusal) : null,
  }
}

/** Returns the digest, if the code that the user typed is the one printed for it. */
export function checkCode(typed: string, digest: string): string {
  if (typed.trim() !== overruleCode(digest)) throw failure('overruleOutdated')
  return digest
}
