import type { Command } from 'commander'
import { forbidAgent, notEmpty, type JsonOption } from './context.ts'
import type { InstallFlags } from './skills-install-run.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

const actions = () => import('./skills-install-run.ts')

function withConsentOptions(command: Command): Command {
  return command
    .option('-y, --yes', 'do not ask, even before writing over an installed skill')
    .option('--force', 'accept a verdict of caution')
    .option(
      '--overrule <code>',
      'accept a verdict of dangerous, for the text whose code the preview printed',
      notEmpty,
    )
    .option('--dry-run', 'print the preview and change nothing')
    .option('--json', 'print JSON')
}

export function defineInstall(skills: Command): void {
  const install = subcommand(
    skills,
    'install <source>',
    'preview, scan and install a skill from a folder or a git URL (URL#ref:path)',
  )
    .option('--skill <name>', 'which one, where the source holds several', notEmpty)
    .option('--category <name>', 'the folder to put it in', notEmpty)
  withConsentOptions(install).action(async (source: string, flags: InstallFlags) => {
    forbidAgent('install skills')
    await (await actions()).install(skills, source, flags)
  })

  const update = subcommand(skills, 'update <name>', 'fetch an installed skill again, and show what changed')
  withConsentOptions(update).action(async (name: string, flags: InstallFlags) => {
    forbidAgent('update skills')
    await (await actions()).update(skills, name, flags)
  })

  jsonCommand(skills, 'scan <name-or-folder>', 'look for dangerous patterns in a skill').action(
    async (target: string, flags: JsonOption) => (await actions()).scan(skills, target, flags),
  )
}
