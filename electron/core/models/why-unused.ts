import type { Settings } from '#core/config'
import { PROVIDERS } from '#shared/models'
import { problem, type Problem } from '#shared/problems'

/** Why a setting that has just been written will have no effect. */
export function whyUnused({ config, signIns, warnings }: Settings, key: string): Problem[] {
  if (/^model(\.|$)/.test(key) && config.talaria.model) return [problem('modelShadowed', { key })]
  const signedIn = PROVIDERS.find(({ id, keyNames }) => keyNames.includes(key) && signIns.accounts[id]?.token)
  if (signedIn) return [problem('keyShadowed', { key, provider: signedIn.name, id: signedIn.id })]
  return warnings.filter(({ params }) => {
    const about = params.key
    return typeof about === 'string' && (key.startsWith(about) || about.startsWith(key))
  })
}
