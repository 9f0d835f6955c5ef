// The keys in a profile's .env. They can be set and removed; nothing here returns one.
import { editEnv, loadSettings, readEnvFile, type Profile, type Settings } from '#core/config'
import { CUSTOM, PROVIDERS, type StoredKey } from '#shared/models'
import { failure } from '#shared/problems'
import { namedServers } from './named-servers.ts'

/** Where the key of a server that has no variable of its own is kept. config.yaml refers to it. */
export const CUSTOM_KEY_NAME = 'CUSTOM_MODEL_API_KEY'

/** Each variable that may hold a key, with the first provider that reads it. */
function keyVariables({ config }: Settings): Map<string, string> {
  const variables = new Map<string, string>()
  const named = namedServers(config).map(({ provider }) => provider)
  for (const { keyNames, name } of [...PROVIDERS, ...named, { ...CUSTOM, keyNames: [CUSTOM_KEY_NAME] }]) {
    for (const variable of keyNames) if (!variables.has(variable)) variables.set(variable, name)
  }
  return variables
}

export async function storedKeys(profile: Profile): Promise<StoredKey[]> {
  const settings = await loadSettings(profile)
  const values = await readEnvFile(profile)
  return [...keyVariables(settings)]
    .filter(([variable]) => settings.env[variable]?.trim())
    .map(([variable, providerName]) => ({ variable, providerName, inFile: Object.hasOwn(values, variable) }))
}

export async function setKey(profile: Profile, variable: string, key: string | undefined): Promise<void> {
  // Any other variable could move a provider, and its key, to another address.
  if (!keyVariables(await loadSettings(profile)).has(variable))
    throw failure('keyNameUnknown', { name: variable })
  const value = key?.trim()
  if (value === '') throw failure('keyEmpty')
  // `${…}` would be expanded on reading, into another provider's key.
  if (value && /[^!-~]|\$\{/.test(value)) throw failure('keyMalformed', { name: variable })
  await editEnv(profile, variable, value)
}
