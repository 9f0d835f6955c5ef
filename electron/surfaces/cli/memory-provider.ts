// The commands for an external memory provider. What they do is loaded when one is run.
import type { Command } from 'commander'
import { loadSettings, type Profile } from '#core/config'
import { sendBeforeExit } from '#core/external-memory'
import { warn } from '../lib/output.ts'
import { forbidAgent, notEmpty, profileOf, runsAsAgent, type JsonOption } from './context.ts'
import type { SetupFlags } from './memory-setup.ts'
import { subcommand } from './subcommand.ts'

const status = () => import('./memory-status.ts')

export function defineProvider(memory: Command): void {
  subcommand(
    memory,
    'setup',
    'use an external memory provider beside the two files; it asks before anything is sent',
  )
    .argument('[provider]', 'mem0 or honcho')
    .option('--url <address>', 'a server of your own, or "hosted"', notEmpty)
    .option('--user <name>', 'whose memories they are there', notEmpty)
    .option('--key-stdin', 'read the API key from stdin, and store it in .env')
    .option('-y, --yes', 'agree to what is printed, without being asked')
    .action(async (provider: string | undefined, flags: SetupFlags) => {
      forbidAgent('set up external memory')
      await (await import('./memory-setup.ts')).setUp(await profileOf(memory), provider, flags)
    })

  subcommand(memory, 'status', 'show the external memory provider, and what is unsent')
    .option('--test', 'also try the connection')
    .option('--json', 'print JSON')
    .action(async (flags: JsonOption & { test?: boolean }) =>
      (await status()).show(await profileOf(memory), flags),
    )

  subcommand(memory, 'sync', 'send what is unsent to the external memory provider now').action(async () =>
    (await status()).sync(await profileOf(memory)),
  )

  subcommand(memory, 'off', 'stop using the external memory provider; MEMORY.md and USER.md stay on').action(
    async () => {
      forbidAgent('turn external memory off')
      await (await status()).off(await profileOf(memory))
    },
  )
}

/** Sends memory writes to the external provider. The agent's commands leave that to the end of the turn. */
export async function sendWrites(profile: Profile): Promise<void> {
  const warning = runsAsAgent() ? undefined : await sendBeforeExit(profile, await loadSettings(profile))
  if (warning) warn([warning])
}
