import type { Command } from 'commander'
import { noteIndex } from '#core/memory'
import { MOST_NOTES, pickNotes, pickSkills } from '#core/recall'
import { searchSessions } from '#core/sessions'
import { oneLine } from '#shared/lib'
import { print, printJson, printTable, warn } from '../lib/output.ts'
import { settledProfile, wholeNumber, type JsonOption } from './context.ts'

export function define(recall: Command): void {
  recall
    .argument('<text...>', 'a message, as you would type it in this folder')
    .option('--limit <n>', 'the most of each kind', wholeNumber, MOST_NOTES)
    .option('--json', 'print JSON')
    .action(async (words: string[], { limit, json }: { limit: number } & JsonOption) => {
      const { profile, settings } = await settledProfile(recall)
      const asked = { profile, settings, cwd: process.cwd(), text: words.join(' ') }
      const notes = (await pickNotes(asked, limit)).map(({ item: { id, text } }) => ({ id, text }))
      const skills = (await pickSkills(asked, limit)).map(({ item }) => ({ name: item.ref }))
      const { hits, problems } = await searchSessions(profile, { text: asked.text, limit, near: 'only' })
      const sessions = hits.map(({ conversation, snippet }) => ({
        sessionId: conversation.id,
        snippet: snippet.text,
      }))
      warn([...(await noteIndex(profile)).problems, ...problems])
      if (json) return printJson({ notes, skills, sessions })
      const rows = [
        ...notes.map(({ id, text }) => ['note', id, oneLine(text)]),
        ...skills.map(({ name }) => ['skill', name]),
        ...sessions.map(({ sessionId, snippet }) => ['session', sessionId, oneLine(snippet)]),
      ]
      return rows.length > 0 ? printTable(rows) : print('Nothing fits.')
    })
}
