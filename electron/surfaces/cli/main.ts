import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { startLog } from '#core/platform'
import { problemOf } from '#shared/problems'
import { complain, EXIT, note, UsageError } from '../lib/output.ts'
import { shieldText } from './dashes.ts'
import { whenOutputIsLost } from './lost-output.ts'
import { withHermesInMind } from './missing-session.ts'

type Define = (command: Command) => void

/** Only the command that is run gets loaded. */
const COMMANDS: { name: string; alias?: string; about: string; load(): Promise<{ define: Define }> }[] = [
  { name: 'chat', about: 'ask the agent', load: () => import('./chat.ts') },
  {
    name: 'session',
    alias: 'sessions',
    about: 'open, read, search and manage sessions',
    load: () => import('./session.ts'),
  },
  { name: 'memory', about: 'read, edit and review MEMORY.md and USER.md', load: () => import('./memory.ts') },
  { name: 'skills', about: 'list, pin, install, test and review skills', load: () => import('./skills.ts') },
  { name: 'curator', about: 'age out and archive idle skills', load: () => import('./curator.ts') },
  {
    name: 'model',
    about: 'choose, download or check a model, or sign in for one',
    load: () => import('./model.ts'),
  },
  { name: 'cron', about: 'list, add and run schedules', load: () => import('./cron.ts') },
  {
    name: 'gateway',
    about: 'run schedules, the API and Telegram without a window',
    load: () => import('./gateway.ts'),
  },
  { name: 'config', about: 'read and change config.yaml and .env', load: () => import('./config.ts') },
  { name: 'profile', about: 'list, choose and manage profiles', load: () => import('./profile.ts') },
  {
    name: 'doctor',
    about: 'find out why the agent forgot something, or a skill did not load',
    load: () => import('./doctor.ts'),
  },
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
  for (const entry of COMMANDS) {
    const command = program.command(entry.name).description(entry.about)
    if (entry.alias) command.alias(entry.alias)
    if (args.some((arg) => arg === entry.name || arg === entry.alias)) (await entry.load()).define(command)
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
    complain(await withHermesInMind(problemOf(error), program))
    return EXIT.failed
  }
}
