import { Option, type Command } from 'commander'
import { deleteSessions } from '#core/features/user-data'
import { exportText, readTranscript, renameSession } from '#core/sessions'
import { EXPORT_FORMATS, type ExportFormat } from '#shared/search'
import { print } from '../lib/output.ts'
import { forbidAgent, profileOf, type JsonOption } from './context.ts'
import { subcommand } from './subcommand.ts'

export function defineManage(session: Command): void {
  subcommand(session, 'export <id>', 'print a session as Markdown or JSON')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).default('markdown'))
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .action(async (id: string, { format, json }: JsonOption & { format: ExportFormat }) => {
      const text = exportText(await readTranscript(await profileOf(session), id), json ? 'json' : format)
      process.stdout.write(text)
    })

  subcommand(session, 'rename <id> <title...>', 'give a session another title').action(
    async (id: string, words: string[]) => {
      print(`Renamed to: ${await renameSession(await profileOf(session), id, words.join(' '))}`)
    },
  )

  subcommand(session, 'delete <id>', 'delete a session; this cannot be undone').action(async (id: string) => {
    forbidAgent('delete a session')
    const profile = await profileOf(session)
    await deleteSessions(profile, [id])
    print(`Deleted ${id}.`)
  })
}
