import type { Settings } from '#core/config'
import { findInCatalogue } from './adapter/catalogue.ts'
import { keyText, originOf } from './addresses.ts'
import { resolveEndpoint, withModel, withUsableKey, type Endpoint } from './endpoint.ts'

const sectionsOf = ({ config: { auxiliary, delegation } }: Settings) => ({
  'auxiliary.compression': auxiliary.compression,
  'auxiliary.vision': auxiliary.vision,
  delegation,
})

/** The model that a section such as `auxiliary.compression` names, unless that is the session's own. */
export function otherEndpoint(
  settings: Settings,
  main: Endpoint,
  section: keyof ReturnType<typeof sectionsOf>,
): Endpoint | undefined {
  const written = sectionsOf(settings)[section]
  const { model } = written
  const baseUrl = written.base_url || undefined
  const provider = ['', 'auto', 'main'].includes(written.provider) ? undefined : written.provider
  if (!model && !baseUrl) return undefined
  // Without a provider or an address, there is no telling which server `api_key` is for.
  if (!provider && !baseUrl) return model === main.model ? undefined : withModel(settings, main, model)

  const endpoint = resolveEndpoint(settings, { provider, baseUrl, model: model || main.model })
  if (baseUrl && originOf(baseUrl) === originOf(main.baseUrl) && !main.key?.signIns)
    Object.assign(endpoint, { key: main.key, headers: main.headers })
  const value = keyText(written.api_key)
  if (value) endpoint.key = { name: `${section}.api_key`, value }
  return withUsableKey(endpoint)
}

/** Only the catalogue can say no. Any other model is tried. */
export async function seesImages(endpoint: Endpoint): Promise<boolean> {
  const known = await findInCatalogue(endpoint)
  return !endpoint.local && (!known?.isOwn || known.entry.input.includes('image'))
}
