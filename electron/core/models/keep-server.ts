// On a change of server, the old one's settings are saved under `providers`, tied to its address.
import { editConfig, editEnv, readConfigFile, type Profile, type Settings } from '#core/config'
import { recordOf, textOf, valueAt, type Json } from '#shared/lib'
import { attempt, phrase, type Phrase } from '#shared/problems'
import { resolveEndpoint, type Endpoint } from './endpoint.ts'
import { CUSTOM_KEY_NAME } from './keys.ts'

/** The keys of a model's block that hold for one server, and their names in an entry. */
export const SERVER_KEYS = {
  api_key: 'api_key',
  key_env: 'key_env',
  api_key_env: 'key_env',
  api_mode: 'api_mode',
  default_headers: 'extra_headers',
  context_length: 'context_length',
  max_tokens: 'max_tokens',
  stale_timeout_seconds: 'stale_timeout_seconds',
}

const isFilled = (value: unknown) => textOf(value) !== '' || Object.keys(recordOf(value)).length > 0

/** The saved entry's address. A key that was not being sent anywhere is saved without one. */
function addressFor(block: Record<string, unknown>, current?: Endpoint): string | undefined {
  const isStray = isFilled(block.api_key) && current?.key?.name !== 'model.api_key'
  return textOf(block.base_url) || textOf(block.api_base) || (isStray ? undefined : current?.baseUrl)
}

function freeName(values: unknown, url = ''): string {
  const stem = `saved-${URL.parse(url)?.host.replace(/\W+/g, '-') ?? 'server'}`
  let name = stem
  for (let number = 2; valueAt(values, ['providers', name]) !== undefined; number++)
    name = `${stem}-${number}`
  return name
}

/** Copies them from the block at `path`, as written. Resolves to what to tell the user, if there were any. */
export async function keepServer(
  profile: Profile,
  settings: Settings,
  path: string[],
): Promise<Phrase | undefined> {
  const { values } = await readConfigFile(profile)
  const block = recordOf(valueAt(values, path))
  const moved = Object.entries(SERVER_KEYS).filter(([key]) => isFilled(block[key]))
  // By itself, `api_mode` is one of three words and not worth an entry.
  if (moved.every(([key]) => key === 'api_mode')) return undefined

  const resolved = await attempt(() => resolveEndpoint(settings))
  const current = resolved.ok ? resolved.value : undefined
  const name = freeName(values, current?.baseUrl)
  const entry: Record<string, unknown> = {
    api: addressFor(block, current),
    default_model: current?.model || undefined,
    api_mode: current?.protocol === 'anthropic' ? 'anthropic_messages' : undefined,
    ...Object.fromEntries(moved.map(([key, inEntry]) => [inEntry, block[key]])),
  }
  // The next server's key will overwrite this variable, so the old key moves to a variable of its own.
  if (block.api_key === `\${${CUSTOM_KEY_NAME}}`) {
    const variable = `${name.toUpperCase().replaceAll('-', '_')}_API_KEY`
    await editEnv(profile, variable, settings.env[CUSTOM_KEY_NAME])
    Object.assign(entry, { api_key: undefined, key_env: variable })
  }
  const written: Json = JSON.parse(JSON.stringify(entry))
  await editConfig(profile, () => [[['providers', name], written]])
  return phrase('serverKept', { keys: moved.map(([key]) => key).join(', '), name })
}
