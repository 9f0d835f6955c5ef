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

export function define(config: Command): void {
  config
    .command('get <key>')
    .description('print a setting, or its default; secrets are masked')
    .option('--json', 'print JSON')
    .action(async (key: string, { json }: JsonOption) => {
      const value = await getConfigValue(await profileOf(config), key, { forAgent: runsAsAgent() })
      if (!json && typeof value === 'string') print(value)
      else printJson(value)
    })

  config
    .command('set <key> <value>')
    .description('change a setting; an UPPER_SNAKE name goes to .env')
    .action(async (key: string, value: string) => {
      forbidAgent('change settings')
      const profile = await profileOf(config)
      for (const removed of await setConfigValue(profile, key, value)) {
        note(`Removed ${removed}, which belonged to the old provider.`)
      }
      print(`Set ${key}.`)
      const meant = keyMeant(key)
      if (meant) note(`warning: Talaria does not read ${key}. Did you mean ${meant}?`)
      warn(whyUnused(await loadSettings(profile), key))
    })

  config
    .command('unset <key>')
    .description('remove a setting, so that its default applies')
    .action(async (key: string) => {
      forbidAgent('change settings')
      if (await unsetConfigValue(await profileOf(config), key)) print(`Removed ${key}.`)
      else note(`${key} was not set.`)
    })

  config
    .command('path')
    .description('print the path of config.yaml')
    .action(async () => print(configPath(await profileOf(config))))
}
