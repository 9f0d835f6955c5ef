import { readAccounts, type Account, type Profile } from '#core/config'
import { CHATGPT, findProvider, type Provider } from '#shared/models'
import { failure, Failure, phrase, type Phrase } from '#shared/problems'
import type { Browser } from './callback.ts'
import { revoke, serviceFault, signInWithChatGpt } from './chatgpt.ts'
import { signInWithOpenRouter } from './openrouter.ts'
import { changeAccount, signedOut } from './store.ts'

export { openCallback, type Browser } from './callback.ts'
export { changeAccount } from './store.ts'

export function signInProvider(name: string): Provider {
  const named = findProvider(name)
  const provider = named?.id === 'openai-api' ? CHATGPT : named
  if (!provider?.hasSignIn) throw failure('signInUnknown', { name })
  return provider
}

/** A sign-in that fails leaves the one before it as it was. */
export async function signIn(profile: Profile, name: string, browser: Browser): Promise<void> {
  const provider = signInProvider(name)
  try {
    await (provider === CHATGPT ? signInWithChatGpt : signInWithOpenRouter)(profile, browser)
  } catch (error) {
    throw error instanceof Failure
      ? error
      : failure('signInFailed', { provider: provider.name, detail: serviceFault(error) })
  }
}

/** Resolves to what became of the grant at the provider. */
export async function signOut(profile: Profile, name: string): Promise<Phrase> {
  const { id, name: provider } = signInProvider(name)
  // Throws on a damaged file, which may still hold a token and must not look signed out.
  await readAccounts(profile)
  let before: Account = {}
  await changeAccount(profile, id, (account) => ((before = account).token ? signedOut(account) : account))
  if (!before.token) return phrase('signedOutAlready', { provider })
  if (id !== CHATGPT.id) return phrase('signedOutKeyStays', { provider })
  return revoke(profile.host, before).then(
    () => phrase('signedOut', { provider }),
    (error: unknown) => phrase('signedOutHereOnly', { provider, detail: serviceFault(error) }),
  )
}
