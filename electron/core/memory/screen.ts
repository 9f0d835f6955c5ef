import { sha256 } from '#core/platform'
import type { Finding } from '#shared/changes'
import { scanText } from './scan.ts'

/** The findings that keep an entry from the model. Empty if it is clean or the user has trusted it. */
export function blockingFindings(entry: string, accepted: readonly string[]): Finding[] {
  const findings = scanText(entry)
  return findings.length > 0 && accepted.includes(sha256(entry)) ? [] : findings
}

export function showableEntries(entries: readonly string[], accepted: readonly string[]): string[] {
  return entries.filter((entry) => blockingFindings(entry, accepted).length === 0)
}
