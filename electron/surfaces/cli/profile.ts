import type { Command } from 'commander'
import { createHost } from '#core/home/host.ts'
import { createProfile, listProfiles, makeActive, openProfile } from '#core/home/profiles.ts'
import { attempt } from '#shared/problem.ts'
import { forbidAgent, profileOf, type JsonOption } from './context.ts'
import { print, printJson, printTable, warn } from './output.ts'

export function define(profile: Command): void {
  profile
    .command('list')
    .description('list the profiles')
    .option('--json', 'print JSON')
    .action(async ({ json }: JsonOption) => {
      const current = await attempt(() => profileOf(profile))
      if (!current.ok) warn([current.problem])
      const rows = (await listProfiles(createHost())).map(({ id, dir }) => ({
        name: id,
        path: dir,
        active: current.ok && current.value.id === id,
      }))
      if (json) printJson(rows)
      else printTable(rows.map(({ name, path, active }) => [active ? '*' : ' ', name, path]))
    })

  profile
    .command('use <name>')
    .description('make a profile the one that commands start in, for Hermes too')
    .action(async (name: string) => {
      forbidAgent('switch profiles')
      const chosen = await openProfile(createHost(), name)
      await makeActive(chosen)
      print(`Now using ${chosen.id}.`)
    })

  profile
    .command('create <name>')
    .description('create an empty profile with the same model')
    .action(async (name: string) => {
      forbidAgent('create profiles')
      const { id, dir } = await createProfile(await profileOf(profile), name)
      print(`Created ${id} at ${dir}`)
    })
}
