import { loadSettings, type Profile } from '#core/config'
import { keyOf, modelStatus, offeredModels } from '#core/models'
import { signIn, signInProvider, signOut } from '#core/models/sign-in/sign-in.ts'
import type { Provider } from '#shared/models'
import { attempt } from '#shared/problems'
import { explain, talariaFor } from '../lib/advice.ts'
import { note, print } from '../lib/output.ts'
import { withBrowser } from './browser.ts'

export interface LoginFlags {
  browser: boolean
}

const MODELS_SHOWN = 8

async function adviseOnModel(profile: Profile, provider: Provider): Promise<void> {
  const { provider: inUse, model } = modelStatus(await loadSettings(profile))
  if (inUse === provider.id && model) {
    note(`The profile’s model, ${model}, now runs on this sign-in.`)
    return
  }
  const offered = await attempt(() => offeredModels(profile, provider.id))
  if (!offered.ok) note(`warning: ${explain(offered.problem)}`)
  else if (offered.value.length <= MODELS_SHOWN) note(`Its models: ${offered.value.join(', ')}`)
  note(`To use one: ${talariaFor(profile)} model use NAME --provider ${provider.id}`)
}

export async function login(profile: Profile, name: string, { browser }: LoginFlags): Promise<void> {
  const provider = signInProvider(name)
  if (!(await withBrowser(provider.name, browser, (opened) => signIn(profile, provider.id, opened)))) return

  const { env, signIns } = await loadSettings(profile)
  const email = signIns.accounts[provider.id]?.email
  print(`Signed in with ${provider.name}${email ? ` as ${email}` : ''}.`)
  const shadowed = keyOf(provider, env)
  if (shadowed) note(`Until you sign out, Talaria uses this in place of ${shadowed.name}.`)
  await adviseOnModel(profile, provider)
}

export async function logout(profile: Profile, name: string): Promise<void> {
  print((await signOut(profile, name)).message)
}
