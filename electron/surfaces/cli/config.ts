import type { Command } from 'commander'
import {
  configPath,
  getConfigValue,
  keyMeant,
  loadSettings,
  setConfigValue,
  unsetConfigValue,
} from '#core/config'
import { whyUnused } from '#core/models'
import { note, print, printJson, warn } from '../lib/output.ts'
import { forbidAgent, profileOf, runsAsAgent, type JsonOption } from './context.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

export function define(config: Command): void {
  jsonCommand(config, 'get <key>', 'print a setting, or its default; secrets are masked').action(
    async (key: string, { json }: JsonOption) => {
      const value = await getConfigValue(await profileOf(config), key, { forAgent: runsAsAgent() })
      if (!json && typeof value === 'string') print(value)
      else printJson(value)
    },
  )

  subcommand(config, 'set <key> <value>', 'change a setting; an UPPER_SNAKE name goes to .env').action(
    async (key: string, value: string) => {
      forbidAgent('change settings')
      const profile = await profileOf(config)
      for (const removed of await setConfigValue(profile, key, value)) {
        note(`Removed ${removed}, which belonged to the old provider.`)
      }
      print(`Set ${key}.`)
      const meant = keyMeant(key)
      if (meant) note(`warning: Talaria does not read ${key}. Did you mean ${meant}?`)
      warn(whyUnused(await loadSettings(profile), key))
    },
  )

  subcommand(config, 'unset <key>', 'remove a setting, so that its default applies').action(
    async (key: string) => {
      forbidAgent('change settings')
      if (await unsetConfigValue(await profileOf(config), key)) print(`Removed ${key}.`)
      else note(`${key} was not set.`)
    },
  )

  subcommand(config, 'path', 'print the path of config.yaml').action(async () =>
    print(configPath(await profileOf(config))),
  )
}
