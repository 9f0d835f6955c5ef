import type { Command } from 'commander'
import type { Profile } from '#core/config'
import { ruleReceipts } from '#core/rules'
import { readTranscript, searchSessions, transcriptJson } from '#core/sessions'
import type { StoredMessage } from '#shared/chat'
import { logged } from '#shared/problems'
import { ruleLine } from '#shared/rules'
import { isoTime, localTime, note, print, printJson, UsageError, warn } from '../lib/output.ts'
import { profileOf, wholeNumber, type JsonOption } from './context.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

function linesOf(message: StoredMessage): string[] {
  const heading = (who: string) => `\n${who}  ${localTime(message.at)}`
  if (message.role === 'tool') return [`  < ${message.output}`]
  if (message.role === 'note') return [heading(`Note (${message.kind})`), message.text]
  if (message.role === 'user')
    return [heading('You'), message.text, ...(message.attachments ?? []).map(({ name }) => `  + ${name}`)]
  const calls = message.calls.map(({ name, input }) => `  > ${name} ${JSON.stringify(input)}`)
  return [heading('Agent'), message.text, ...calls, message.problem ? `  ! ${message.problem.message}` : '']
}

async function transcriptText(
  profile: Profile,
  { conversation, messages }: Awaited<ReturnType<typeof readTranscript>>,
) {
  const receipts = await ruleReceipts(profile, conversation.id).catch(
    logged('reading the receipts of rules', []),
  )
  const rulesAfter = new Map(receipts.map(({ turn, results }) => [turn, results.map(ruleLine)]))
  const lines = messages.flatMap((message) => [
    ...linesOf(message),
    ...(rulesAfter.get(message.id) ?? []).map((line) => `  ${line}`),
  ])
  return [conversation.title || conversation.id, ...lines].filter(Boolean).join('\n')
}

export function defineSearch(session: Command): void {
  subcommand(session, 'search <text...>', "search this profile's sessions, and Hermes's")
    .option('--limit <n>', 'the most sessions to list', wholeNumber, 20)
    .option('--json', 'print JSON')
    .action(async (words: string[], { limit, json }: JsonOption & { limit: number }) => {
      const text = words.join(' ')
      if (!text.trim()) throw new UsageError('Give the text to search for.')
      const { hits, total, problems } = await searchSessions(await profileOf(session), { text, limit })
      warn(problems)
      const rows = hits.map(
        ({ conversation: { id, title, origin, updatedAt }, snippet, messageId, matches }) => ({
          sessionId: id,
          snippet: snippet.text,
          title,
          origin,
          messageId,
          matches,
          updatedAt,
        }),
      )
      if (json) printJson(rows.map((row) => ({ ...row, updatedAt: isoTime(row.updatedAt) })))
      else if (total === 0) note('Nothing matches.')
      else
        for (const { sessionId, updatedAt, origin, title, snippet } of rows)
          print(
            `${sessionId}  ${localTime(updatedAt)}  ${origin === 'hermes' ? '(Hermes) ' : ''}${title}\n  ${snippet}`,
          )
      if (total > hits.length) note(`Showing ${hits.length} of ${total} sessions. Raise --limit for more.`)
    })

  jsonCommand(session, 'show <id>', "print a session's transcript; the id may be one of Hermes's").action(
    async (id: string, { json }: JsonOption) => {
      const profile = await profileOf(session)
      const transcript = await readTranscript(profile, id)
      if (json) printJson(transcriptJson(transcript))
      else print(await transcriptText(profile, transcript))
    },
  )
}
