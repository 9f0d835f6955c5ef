// Settings by dotted key, with values as typed on a command line.
import { parseYaml, withValue } from '#core/platform'
import { settingForms } from '#shared/config'
import { isRecord, namesOf, textOf, unfolded, valueAt, type Json } from '#shared/lib'
import { attempt, failure } from '#shared/problems'
import { editConfig, editEnv, type ConfigEdit } from './edit.ts'
import { readConfigFile, readEnvFile } from './file.ts'
import type { Profile } from './host.ts'
import { isReference, mayBeSecret, namesVariable } from './secret-signs.ts'
import { distance } from 'fastest-levenshtein'

/** As in Hermes, an UPPER_SNAKE name belongs to .env. */
const isEnvName = (key: string) => /^[A-Z][A-Z0-9_]*$/.test(key)
const MAX_TYPOS = 2
const MASK = '********'

function splitKey(key: string): string[] {
  const path = key.split(/(?<!\\)\./).map((part) => part.replaceAll('\\.', '.'))
  if (path.includes('')) throw failure('configKey', { key })
  return path
}

/** The value over its default, with secrets masked and `${VAR}` as written. The agent sees nothing of .env. */
export async function getConfigValue(
  profile: Profile,
  key: string,
  { forAgent = false } = {},
): Promise<unknown> {
  const value = isEnvName(key)
    ? (await readEnvFile(profile))[key]
    : await readConfigValue(profile, splitKey(key))
  if (value === undefined) throw failure('configUnset', { key })
  return forAgent && isEnvName(key) ? MASK : masked(splitKey(key).at(-1) ?? key, value)
}

async function readConfigValue(profile: Profile, path: string[]): Promise<unknown> {
  const { values } = await readConfigFile(profile)
  const bareModel = typeof values.model === 'string'
  if (bareModel && path.join('.') === 'model') return values.model
  const written = bareModel ? { ...values, model: { default: values.model } } : values
  return valueAt(over(defaults(), written), path)
}

function defaults(): unknown {
  const shown = [...settingForms()].filter(([, form]) => form.shown !== undefined)
  return shown.reduce<unknown>((tree, [key, form]) => withValue(tree, key.split('.'), form.shown), {})
}

function over(base: unknown, written: unknown): unknown {
  if (!isRecord(base) || !isRecord(written)) return written ?? base ?? null
  const keys = new Set([...Object.keys(base), ...Object.keys(written)])
  return Object.fromEntries(
    [...keys].map((key) => [key, over(valueAt(base, [key]), valueAt(written, [key]))]),
  )
}

function masked(key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => masked(key, item))
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, masked(k, v)]))
  const inner = unfolded(value)
  if (inner !== value) {
    const hidden = JSON.stringify(masked(key, inner))
    if (hidden !== JSON.stringify(inner)) return hidden
  }
  // A number under a name such as max_tokens is a count.
  const text = typeof value === 'string' || /passw/i.test(key) ? textOf(value) : ''
  return !isReference(text) && mayBeSecret(namesVariable(key) ? '' : key, text) ? MASK : value
}

/** Resolves to the other keys that were removed along the way. */
export async function setConfigValue(profile: Profile, key: string, typed: string): Promise<string[]> {
  if (isEnvName(key)) {
    await editEnv(profile, key, typed)
    return []
  }
  const path = splitKey(key)
  const value = await parseTyped(key, valueAt(defaults(), path), typed)
  // Setting `model` to a bare name must keep the provider and the address in that block.
  const namesModel = key === 'model' && typeof value === 'string'
  let stale: string[][] = []
  await editConfig(profile, (values) => {
    stale = key === 'model.provider' ? leftByProvider(values.model, typed) : []
    const removals = stale.map((left): ConfigEdit => [left, undefined])
    return [[namesModel && isRecord(values.model) ? ['model', 'default'] : path, value], ...removals]
  })
  return stale.map((left) => left.join('.'))
}

/** The old provider's address would otherwise be sent the new provider's key. */
function leftByProvider(model: unknown, provider: string): string[][] {
  const old = textOf(valueAt(model, ['provider']))
  if (['', 'auto', provider].includes(old) || provider === 'custom') return []
  return ['base_url', 'api_base', 'api_mode', 'key_env', 'api_key_env']
    .filter((name) => valueAt(model, [name]))
    .map((name) => ['model', name])
}

/** Resolves to whether the key was there. */
export function unsetConfigValue(profile: Profile, key: string): Promise<boolean> {
  if (isEnvName(key)) return editEnv(profile, key, undefined)
  return editConfig(profile, () => [[splitKey(key), undefined]])
}

/** A known key takes its default's type. Elsewhere `off` and `1.10` stay the text that was typed. */
async function parseTyped(key: string, model: unknown, typed: string): Promise<Json> {
  if (typeof model === 'string') return typed
  const { read, wants } = settingForms().get(key) ?? {}
  if (model !== undefined && read && wants) {
    const value = read(typed)
    if (typeof value === 'number' || typeof value === 'boolean') return value
    throw failure(wants, { key, typed })
  }

  if (/^\s*[[{]/.test(typed)) {
    const parsed = await attempt((): Json => JSON.parse(JSON.stringify(parseYaml(typed).value)))
    const fits = parsed.ok && (model === undefined || Array.isArray(model) === Array.isArray(parsed.value))
    if (fits) return parsed.value
    throw failure('configLiteral', { key, typed })
  }
  if (Array.isArray(model)) return namesOf(typed.split(','))
  if (isRecord(model) && key !== 'model') throw failure('configIsASection', { key })
  if (/^(true|false)$/i.test(typed)) return typed.toLowerCase() === 'true'
  if (typed === 'null') return null
  return /^-?\d+(\.\d+)?$/.test(typed) && String(Number(typed)) === typed ? Number(typed) : typed
}

/** The known key that an unknown one may be a typo of. Unknown keys are allowed, as Hermes has many more. */
export function keyMeant(typed: string): string | undefined {
  const forms = settingForms()
  const known = [...forms].filter(([, { shown }]) => shown !== undefined).map(([key]) => key)
  return forms.has(typed) ? undefined : known.find((key) => distance(key, typed) <= MAX_TYPOS)
}
