import type { Command } from 'commander'
import { openSession } from '#core/agent'
import { loadValidSettings } from '#core/config'
import { getSession, listSessions } from '#core/sessions'
import { inert } from '#shared/lib'
import { isoTime, localTime, note, print, printJson, printTable, warn } from '../lib/output.ts'
import { profileOf, type JsonOption } from './context.ts'
import { defineCompress } from './session-compress.ts'
import { defineManage } from './session-manage.ts'
import { openingOf, withOpeningFlags, type OpeningFlags } from './session-options.ts'
import { defineSearch } from './session-search.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

export function define(session: Command): void {
  defineSearch(session)
  defineManage(session)
  defineCompress(session)
  withOpeningFlags(subcommand(session, 'new', 'freeze a prefix now, and print the id of its session'))
    .option('--json', 'print JSON')
    .action(async (flags: OpeningFlags & JsonOption) => {
      const profile = await profileOf(session)
      const opening = openingOf(flags)
      // The prefix would lack the pins for as long as the session lives.
      const settings = await loadValidSettings(profile, opening)
      const { id, prefix, warnings } = await openSession(profile, settings, opening)
      warn([...settings.warnings, ...warnings])
      if (flags.json) printJson({ id, sha256: prefix.sha256 })
      else print(id)
    })

  jsonCommand(session, 'list', 'list sessions, the most recently used first').action(
    async ({ json }: JsonOption) => {
      const sessions = await listSessions(await profileOf(session))
      if (json)
        printJson(
          sessions.map((s) => ({ ...s, createdAt: isoTime(s.createdAt), updatedAt: isoTime(s.updatedAt) })),
        )
      else if (sessions.length === 0) note('No sessions yet.')
      else printTable(sessions.map(({ id, updatedAt, title }) => [id, localTime(updatedAt), title]))
    },
  )

  subcommand(session, 'prefix <id>', "print a session's system prompt, byte for byte")
    .option('--json', 'print it with its tools, sections and hashes')
    .action(async (id: string, { json }: JsonOption) => {
      const { prefix } = await getSession(await profileOf(session), id)
      if (json) printJson(prefix)
      else process.stdout.write(process.stdout.isTTY ? `${inert(prefix.system)}\n` : prefix.system)
    })
}
