import { configPath, editInPlace, loadSettings, parseConfig, type Profile, type Settings } from '#core/config'
import { setYaml, unsetYaml } from '#core/platform'
import { configOf, type Config } from '#shared/config'
import { BUILT_IN } from '#shared/models'
import { failure } from '#shared/problems'
import { resolveEndpoint } from '../endpoint.ts'
import { measure } from './language-model.ts'
import { bringBack, setAside } from './previous-model.ts'

export const OWN_MODEL = ['talaria', 'model']
export const usesBuiltIn = ({ talaria }: Config) => talaria.model?.provider.toLowerCase() === BUILT_IN.id

/** Chooses a GGUF file, once it has been read as a model. `model:` stays as it is, for Hermes. Resolves to its window. */
export async function chooseBuiltIn(profile: Profile, model: string): Promise<number> {
  if (!model.trim()) throw failure('modelUnnamed', { provider: BUILT_IN.name })
  const endpoint = resolveEndpoint(await loadSettings(profile), { provider: BUILT_IN.id, model })
  const { window } = await measure(profile.host, endpoint)
  await editSource(profile, (text, config) => {
    if (usesBuiltIn(config)) return setYaml(text, [...OWN_MODEL, 'default'], model)
    const cleared = config.talaria.model ? setAside(text) : text
    return setYaml(cleared, OWN_MODEL, { provider: BUILT_IN.id, default: model })
  })
  return window
}

/** Goes back to the model that was in use before. Resolves to whether anything changed. */
export function leaveBuiltIn(profile: Profile): Promise<boolean> {
  return editSource(profile, (text, config) =>
    usesBuiltIn(config) ? bringBack(unsetYaml(text, OWN_MODEL)) : text,
  )
}

function editSource(profile: Profile, edit: (text: string, config: Config) => string): Promise<boolean> {
  const path = configPath(profile)
  return editInPlace(profile, path, (text) => edit(text, configOf(parseConfig(text, path))))
}

/** The settings as they would be without the built-in model. */
export function withoutBuiltIn(settings: Settings): Settings {
  const { config } = settings
  if (!usesBuiltIn(config)) return settings
  return {
    ...settings,
    config: { ...config, talaria: { ...config.talaria, model: config.talaria.previous_model } },
  }
}
