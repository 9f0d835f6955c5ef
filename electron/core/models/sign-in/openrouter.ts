// OpenRouter's PKCE flow, which needs no registration and ends in an ordinary API key.
import { calculatePKCECodeChallenge, generateRandomCodeVerifier, generateRandomState } from 'oauth4webapi'
import type { Profile } from '#core/config'
import { parseJson, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'
import { openCallback, type Browser } from './callback.ts'
import { changeAccount, SERVICE_WAIT_MS } from './store.ts'

const SITE = 'https://openrouter.ai'

export async function signInWithOpenRouter(profile: Profile, browser: Browser): Promise<void> {
  const verifier = generateRandomCodeVerifier()
  // OpenRouter returns no `state`, so a random path protects the callback instead.
  using callback = await openCallback(browser, `/callback/${generateRandomState()}`)
  const query = new URLSearchParams({
    callback_url: callback.url,
    code_challenge: await calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  })
  const code = (await callback.visit(new URL(`${SITE}/auth?${query.toString()}`))).get('code')
  if (!code) throw failure('signInDeclined', { provider: 'OpenRouter' })

  const response = await profile.host.fetch(`${SITE}/api/v1/auth/keys`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code, code_verifier: verifier, code_challenge_method: 'S256' }),
    redirect: 'manual',
    signal: AbortSignal.timeout(SERVICE_WAIT_MS),
  })
  const answer = parseJson(await response.text())
  const token = textOf(valueAt(answer, ['key']))
  if (!response.ok || !token)
    throw new Error(textOf(valueAt(answer, ['error', 'message'])) || `HTTP ${response.status}`)
  await changeAccount(profile, 'openrouter', () => ({ token }))
}
