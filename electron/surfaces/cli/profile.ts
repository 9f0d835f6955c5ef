import { resolve } from 'node:path'
import type { Command } from 'commander'
import { listProfiles, makeActive, openProfile } from '#core/config'
import { createHost } from '#core/create-host.ts'
import { cloneProfile, createProfile, deleteProfile, renameProfile } from '#core/features/profiles'
import { exists } from '#core/platform'
import { attempt, failure } from '#shared/problems'
import { print, printJson, printTable, warn } from '../lib/output.ts'
import { forbidAgent, notEmpty, profileOf, type JsonOption } from './context.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

interface ExportFlags {
  output?: string
  withSessions?: boolean
  force?: boolean
}

export function define(profile: Command): void {
  jsonCommand(profile, 'list', 'list the profiles').action(async ({ json }: JsonOption) => {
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

  subcommand(profile, 'use <name>', 'make a profile the one that commands start in, for Hermes too').action(
    async (name: string) => {
      forbidAgent('switch profiles')
      const chosen = await openProfile(createHost(), name)
      await makeActive(chosen)
      print(`Now using ${chosen.id}.`)
    },
  )

  subcommand(profile, 'create <name>', 'create an empty profile with the same model')
    .option('--clone', 'copy the settings, keys, SOUL.md, memory and skills too')
    .option('--clone-from <profile>', 'clone this profile instead of the current one', notEmpty)
    .action(async (name: string, { clone, cloneFrom }: { clone?: boolean; cloneFrom?: string }) => {
      forbidAgent('create profiles')
      const source = await (cloneFrom ? openProfile(createHost(), cloneFrom) : profileOf(profile))
      const { id, dir } = await (clone || cloneFrom ? cloneProfile : createProfile)(source, name)
      print(`Created ${id} at ${dir}`)
    })

  subcommand(profile, 'rename <name> <new-name>', 'rename a profile').action(
    async (name: string, newName: string) => {
      forbidAgent('rename profiles')
      const { id, dir } = await renameProfile(await openProfile(createHost(), name), newName)
      print(`Renamed to ${id}, at ${dir}`)
    },
  )

  subcommand(profile, 'delete <name>', 'move a profile to the trash')
    .option('-y, --yes', 'accepted as in Hermes; nothing is asked, as the trash can give it back')
    .action(async (name: string) => {
      forbidAgent('delete profiles')
      const chosen = await openProfile(createHost(), name)
      const { default: trash } = await import('trash')
      await deleteProfile(chosen, (dir) => trash(dir, { glob: false }))
      print(`Moved ${chosen.id} to the trash.`)
    })

  subcommand(profile, 'export [name]', 'write a profile, without its keys, to a .tar.gz archive')
    .option('-o, --output <file>', 'the archive (default: NAME.tar.gz)', notEmpty)
    .option('--with-sessions', 'include talaria/, which holds Talaria’s sessions')
    .option('--force', 'replace the archive if it exists')
    .action(async (name: string | undefined, { output, withSessions, force }: ExportFlags) => {
      forbidAgent('export profiles')
      const chosen = await (name === undefined ? profileOf(profile) : openProfile(createHost(), name))
      const path = resolve(output ?? `${chosen.id}.tar.gz`)
      if (!force && (await exists(path))) throw failure('archiveExists', { path })
      const { exportProfile } = await import('#core/features/profiles/export.ts')
      warn(await exportProfile(chosen, path, { withSessions }))
      print(`Exported ${chosen.id} to ${path}`)
    })

  subcommand(profile, 'import <archive>', 'create a profile from an archive that Talaria or Hermes exported')
    .option('--name <name>', 'its name (default: the one in the archive)', notEmpty)
    .action(async (archive: string, { name }: { name?: string }) => {
      forbidAgent('import profiles')
      const { importProfile } = await import('#core/features/profiles/import.ts')
      const { profile: made, notes } = await importProfile(createHost(), resolve(archive), name)
      warn(notes)
      print(`Imported ${made.id} at ${made.dir}`)
    })
}
