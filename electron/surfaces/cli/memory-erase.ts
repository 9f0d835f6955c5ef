import type { Command } from 'commander'
import type { EraseReport, Holder } from '#shared/erase'
import { oneLine, truncate } from '#shared/lib'
import { print, printJson } from '../lib/output.ts'
import { forbidAgent, profileOf, type JsonOption } from './context.ts'
import { sendWrites } from './memory-provider.ts'
import { jsonCommand } from './subcommand.ts'

const LIMITS =
  'Not searched: images, archives, backups elsewhere, and what a provider or Telegram has received.\n' +
  'The window’s unsaved drafts are erased only from the window.'

export function defineErase(memory: Command): void {
  jsonCommand(memory, 'erase <text>', 'list what holds a text; with --yes, erase it for good')
    .option('-y, --yes', 'erase it; this cannot be undone')
    .action((text: string, flags: JsonOption & { yes?: boolean }) => erase(memory, text, flags))
}

async function erase(command: Command, text: string, { yes = false, json }: JsonOption & { yes?: boolean }) {
  // Even the list would tell the agent what other profiles and the files of keys hold.
  forbidAgent('erase a text')
  const profile = await profileOf(command)
  const { eraseForGood, findText } = await import('#core/features/user-data/erase.ts')
  let report = await findText(profile, text)
  if (yes) {
    await eraseForGood(profile, text)
    await sendWrites(profile)
    const left = await findText(profile, text)
    // Once it is erased, the text is not printed again.
    report = {
      erasable: report.erasable.map(({ what, path }) => ({ what, path })),
      remaining: [...left.erasable, ...left.remaining],
      sessions: report.sessions.map((session) => ({ ...session, title: '' })),
      longerWords: [],
    }
  }
  const { erasable, remaining } = report
  if (json)
    printJson({ erased: yes, ...report, erasable: erasable.map(shape), remaining: remaining.map(shape) })
  else printReport(report, yes)
}

const shape = ({ what, path, texts = [] }: Holder) => ({
  kind: what.code,
  description: what.message,
  path,
  texts,
})

function printHolders(heading: string, holders: Holder[]): void {
  if (holders.length > 0) print(heading)
  for (const { what, path, texts = [] } of holders) {
    print(`  ${what.message}: ${path}`)
    for (const text of texts) print(`    ${truncate(oneLine(text), 200)}`)
  }
}

function printReport({ erasable, remaining, sessions, longerWords }: EraseReport, isDone: boolean): void {
  if (erasable.length === 0)
    print(remaining.length > 0 ? 'Talaria’s own records do not hold it.' : 'Nothing holds it.')
  printHolders(isDone ? 'Erased from:' : 'Would be erased from:', erasable)
  if (sessions.length > 0) print(isDone ? 'Redacted sessions:' : 'Sessions that would be redacted:')
  for (const { id, title } of sessions) print(`  ${id}  ${oneLine(title)}`.trimEnd())
  if (longerWords.length > 0)
    print(`It is also part of longer words, which would be cut: ${longerWords.join(', ')}`)
  printHolders(isDone ? 'It remains in:' : 'It would remain in:', remaining)
  print(LIMITS)
  if (!isDone && erasable.length > 0)
    print('Nothing was changed. Add --yes to erase it; this cannot be undone.')
}
