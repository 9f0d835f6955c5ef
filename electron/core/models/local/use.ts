import { configPath, editInPlace, loadSettings, parseConfig, type Profile, type Settings } from '#core/config'
import { setYaml, unsetYaml } from '#core/platform'
import { isRecord, textOf, valueAt } from '#shared/lib'
import { BUILT_IN } from '#shared/models'
import { failure } from '#shared/problems'
import { resolveEndpoint } from '../endpoint.ts'
import { hasOwnModel } from '../model-block.ts'
import { measure } from './language-model.ts'
import { bringBack, PREVIOUS_MODEL, setAside } from './previous-model.ts'

export const OWN_MODEL = ['talaria', 'model']
export const usesBuiltIn = (values: unknown) =>
  textOf(valueAt(values, [...OWN_MODEL, 'provider'])).toLowerCase() === BUILT_IN.id

/** Chooses a GGUF file, once it has been read as a model. `model:` stays as it is, for Hermes. Resolves to its window. */
export async function chooseBuiltIn(profile: Profile, model: string): Promise<number> {
  if (!model.trim()) throw failure('modelUnnamed', { provider: BUILT_IN.name })
  const endpoint = resolveEndpoint(await loadSettings(profile), { provider: BUILT_IN.id, model })
  const { window } = await measure(profile.host, endpoint)
  await editSource(profile, (text, values) => {
    if (usesBuiltIn(values)) return setYaml(text, [...OWN_MODEL, 'default'], model)
    const cleared = hasOwnModel(values) ? setAside(text) : text
    return setYaml(cleared, OWN_MODEL, { provider: BUILT_IN.id, default: model })
  })
  return window
}

/** Goes back to the model that was in use before. Resolves to whether anything changed. */
export function leaveBuiltIn(profile: Profile): Promise<boolean> {
  return editSource(profile, (text, values) =>
    usesBuiltIn(values) ? bringBack(unsetYaml(text, OWN_MODEL)) : text,
  )
}

function editSource(profile: Profile, edit: (text: string, values: unknown) => string): Promise<boolean> {
  const path = configPath(profile)
  return editInPlace(profile, path, (text) => edit(text, parseConfig(text, path)))
}

/** The settings as they will be once it has been left. */
export function withoutBuiltIn(settings: Settings): Settings {
  const { values } = settings
  if (!usesBuiltIn(values) || !isRecord(values) || !isRecord(values.talaria)) return settings
  return {
    ...settings,
    values: { ...values, talaria: { ...values.talaria, model: valueAt(values, PREVIOUS_MODEL) } },
  }
}
