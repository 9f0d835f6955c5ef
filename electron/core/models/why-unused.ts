import type { Settings } from '#core/config'
import { PROVIDERS } from '#shared/models'
import { problem, type Problem } from '#shared/problems'
import { hasOwnModel } from './model-block.ts'

/** Why a setting that has just been written will have no effect. */
export function whyUnused({ values, signIns, warnings }: Settings, key: string): Problem[] {
  if (/^model(\.|$)/.test(key) && hasOwnModel(values)) return [problem('modelShadowed', { key })]
  const signedIn = PROVIDERS.find(({ id, keyNames }) => keyNames.includes(key) && signIns.accounts[id]?.token)
  if (signedIn) return [problem('keyShadowed', { key, provider: signedIn.name, id: signedIn.id })]
  return warnings.filter(({ params }) => {
    const about = params.key
    return typeof about === 'string' && (key.startsWith(about) || about.startsWith(key))
  })
}
