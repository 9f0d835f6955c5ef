// The user's `talaria.model` is kept under another key while the built-in model is in use.
import { isMap, isScalar } from 'yaml'
import { parseYaml } from '#core/platform'
import { valueAt } from '#shared/lib'
import { failure } from '#shared/problems'

const PREVIOUS = 'previous_model'
export const PREVIOUS_MODEL = ['talaria', PREVIOUS]

const has = (text: string, name: string) => valueAt(parseYaml(text).value, ['talaria', name]) !== undefined

/** Only the name changes, so that the block keeps its comments and anchors. */
function renamed(text: string, from: string, to: string): string {
  const section = parseYaml(text).document.get('talaria')
  const key =
    isMap(section) &&
    section.items
      .map((pair) => pair.key)
      .filter(isScalar)
      .find(({ value }) => value === from)
  if (!key || !key.range) throw failure('configEditUnsafe', { key: `talaria.${from}` })
  return text.slice(0, key.range[0]) + to + text.slice(key.range[1])
}

export function setAside(text: string): string {
  // An old `previous_model` remains if the built-in model was replaced by hand, and must not be overwritten.
  let spare = PREVIOUS
  for (let number = 2; has(text, spare); number++) spare = `${PREVIOUS}_${number}`
  return renamed(spare === PREVIOUS ? text : renamed(text, PREVIOUS, spare), 'model', PREVIOUS)
}

export const bringBack = (text: string) => (has(text, PREVIOUS) ? renamed(text, PREVIOUS, 'model') : text)
