import { editConfig, type Profile } from '#core/config'
import { configOf, type Config } from '#shared/config'
import type { CommandList } from '#shared/permissions'

const KEYS = { denied: ['approvals', 'deny'], allowed: ['command_allowlist'] }

export const commandLists = (config: Config): Record<CommandList, string[]> => ({
  denied: config.approvals.deny,
  allowed: config.command_allowlist,
})

export async function setListed(
  profile: Profile,
  list: CommandList,
  entry: string,
  listed: boolean,
): Promise<void> {
  await editConfig(profile, (values) => {
    const entries = commandLists(configOf(values))[list]
    if (entries.includes(entry) === listed) return []
    return [[KEYS[list], listed ? [...entries, entry] : entries.filter((other) => other !== entry)]]
  })
}
