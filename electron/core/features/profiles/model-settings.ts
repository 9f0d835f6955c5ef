// The part of config.yaml that says which model to use, for another profile to start from.
import { isReference, mayBeSecret, namesVariable } from '#core/config'
import { setYaml } from '#core/platform'
import { isRecord, unfolded, valueAt, type Json } from '#shared/lib'

const PLACES = [
  ['model'],
  ['talaria', 'model'],
  ['providers'],
  ['custom_providers'],
  ['fallback_providers'],
  ['fallback_model'],
  ['agent', 'reasoning_effort'],
  ['agent', 'reasoning_overrides'],
  ['bedrock'],
  ['vertex'],
  // Older places for parts of `model`.
  ['provider'],
  ['base_url'],
  ['context_length'],
]

const MODEL_NAMES = ['default', 'model', 'models', 'name']
const KEY_IN_URL = /^https?:.*[?&][\w-]*(key|token)=/i

const isKept = (value: Json | undefined) => value !== undefined

/** A config.yaml with the model and the servers that it may name, but no key. */
export function modelSettingsOf(values: unknown): string {
  return PLACES.reduce((text, path) => {
    const value = withoutKeys(unfolded(valueAt(values, path)), '', false)
    return value === undefined ? text : setYaml(text, path, value)
  }, '')
}

/** A server may take its key in a header of any name, so only a header that is a `${VAR}` stays. */
function withoutKeys(value: unknown, name: string, isHeader: boolean): Json | undefined {
  if (Array.isArray(value)) return value.flatMap((item) => [withoutKeys(item, name, isHeader)].filter(isKept))
  if (isRecord(value)) {
    const kept = Object.entries(value).flatMap(([key, item]): [string, Json][] => {
      const rest = withoutKeys(item, key, /headers$/i.test(name))
      return rest === undefined ? [] : [[key, rest]]
    })
    return Object.fromEntries(kept)
  }
  if (typeof value === 'string') {
    if (!isHeader && MODEL_NAMES.includes(name)) return value
    const isKey = isHeader || mayBeSecret(namesVariable(name) ? '' : name, value) || KEY_IN_URL.test(value)
    return isKey && !isReference(value) ? undefined : value
  }
  const isKey = isHeader || /(key|token|password)$/i.test(name)
  return !isKey && (typeof value === 'number' || typeof value === 'boolean') ? value : undefined
}
