import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { startLog } from '#core/platform'
import { problemOf } from '#shared/problems'
import { complain, EXIT, note, UsageError } from '../lib/output.ts'
import { shieldText } from './dashes.ts'
import { whenOutputIsLost } from './lost-output.ts'
import { explainHermesSession } from './missing-session.ts'
import { subcommand } from './subcommand.ts'

type Load = () => Promise<{ define: (command: Command) => void }>

/** Only the command that is run gets loaded. */
const COMMANDS: [name: string, about: string, load: Load, alias?: string][] = [
  ['chat', 'ask the agent', () => import('./chat.ts')],
  ['session', 'open, read, search and manage sessions', () => import('./session.ts'), 'sessions'],
  ['memory', 'read, edit and review MEMORY.md and USER.md', () => import('./memory.ts')],
  ['recall', 'show the notes, skills and sessions that a message would find', () => import('./recall.ts')],
  ['skills', 'list, pin, install, test and review skills', () => import('./skills.ts')],
  ['overrule', 'let the agent have a text that the safety scan keeps from it', () => import('./overrule.ts')],
  ['curator', 'age out and archive idle skills', () => import('./curator.ts')],
  ['model', 'choose, download or check a model, or sign in for one', () => import('./model.ts')],
  ['mcp', 'list, add, test and sign in to MCP servers', () => import('./mcp.ts')],
  ['cron', 'list, add and run schedules', () => import('./cron.ts')],
  ['gateway', 'run schedules, the API and Telegram without a window', () => import('./gateway.ts')],
  ['config', 'read and change config.yaml and .env', () => import('./config.ts')],
  ['profile', 'list, choose and manage profiles', () => import('./profile.ts')],
  ['doctor', 'find out why the agent forgot something, or a skill did not load', () => import('./doctor.ts')],
]

/** Runs one command and returns its exit code. */
export async function main(args: string[], openWindow: (args: string[]) => Promise<number>): Promise<number> {
  startLog('command')
  whenOutputIsLost()
  // A closed stderr is no reason to lose the result.
  process.stderr.on('error', () => undefined)

  const program = new Command('talaria')
    .description('A desktop agent for a Hermes home. Without a command it opens the window.')
    .version(version)
    .option('-p, --profile <name>', 'the profile to use')
    .helpCommand(true)
    .exitOverride()
  for (const [name, about, load, alias] of COMMANDS) {
    const command = subcommand(program, name, about)
    if (alias) command.alias(alias)
    if (args.some((arg) => arg === name || arg === alias)) (await load()).define(command)
  }

  try {
    const shielded = shieldText(program, args)
    const { operands, unknown } = new Command()
      .exitOverride()
      .option('-p, --profile <name>')
      .parseOptions(shielded)
    if (operands.length + unknown.length === 0) return await openWindow(args)
    await program.parseAsync(shielded, { from: 'user' })
    return Number(process.exitCode ?? EXIT.done)
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage
    if (error instanceof UsageError) {
      note(`error: ${error.message}`)
      return EXIT.usage
    }
    complain(await explainHermesSession(problemOf(error), program))
    return EXIT.failed
  }
}
