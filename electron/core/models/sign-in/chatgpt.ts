// Sign in with ChatGPT, by OpenAI's flow for open-source apps: developers.openai.com/siwc/token-sharing-open-source.
import { randomUUID } from 'node:crypto'
import * as oauth from 'oauth4webapi'
import type { Account, Host, Profile } from '#core/config'
import { textOf } from '#shared/lib'
import { CHATGPT } from '#shared/models'
import { failure, Failure } from '#shared/problems'
import { causeOf } from '../errors.ts'
import { openCallback, type Browser } from './callback.ts'
import { changeAccount, SERVICE_WAIT_MS, signedOut } from './store.ts'

const ISSUER = 'https://auth.openai.com'
const SERVER: oauth.AuthorizationServer = {
  issuer: ISSUER,
  token_endpoint: `${ISSUER}/api/accounts/oauth/token`,
  revocation_endpoint: `${ISSUER}/api/accounts/oauth/revoke`,
  jwks_uri: `${ISSUER}/.well-known/jwks.json`,
}
const PLAN_SCOPE = 'chatgpt.tokens.use.direct'
/** The client id for the first sign-in, whose answer brings this installation's own id. */
const UNREGISTERED = 'dynamic_agent_client'
/** Tokens are renewed early, so that none expires during a request. */
const RENEW_EARLY_MS = 3 * 60_000
const NAMES = { provider: CHATGPT.name, id: CHATGPT.id }

/** Token requests ignore a stop, because the answer holds the only valid refresh token. */
const through = (host: Host) => ({
  [oauth.customFetch]: (url: string, init: RequestInit) => host.fetch(url, init),
  signal: () => AbortSignal.timeout(SERVICE_WAIT_MS),
})
const forTheApi = (host: Host) => ({ ...through(host), additionalParameters: { resource: CHATGPT.baseUrl } })

export const serviceFault = (error: unknown) =>
  error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError
    ? (error.error_description ?? error.error)
    : error instanceof oauth.OperationProcessingError
      ? error.message
      : causeOf(error)

function withTokens(account: Account, tokens: oauth.TokenEndpointResponse, now: number): Account {
  return {
    ...account,
    token: tokens.access_token,
    refreshToken: tokens.refresh_token ?? account.refreshToken,
    expiresAt: now + (tokens.expires_in ?? 3600) * 1000,
  }
}

export async function signInWithChatGpt(profile: Profile, browser: Browser): Promise<void> {
  const { host } = profile
  const { clientId, hostId = '' } = await changeAccount(profile, CHATGPT.id, (account) =>
    account.hostId ? account : { ...account, hostId: `urn:uuid:${randomUUID()}` },
  )
  const [verifier, state, nonce] = [
    oauth.generateRandomCodeVerifier(),
    oauth.generateRandomState(),
    oauth.generateRandomNonce(),
  ]
  using callback = await openCallback(browser, '/auth/callback', state)
  const query = new URLSearchParams({
    ...(clientId ? { client_id: clientId } : { client_id: UNREGISTERED, agent_name_hint: 'Talaria' }),
    ext_agent_host_id: hostId,
    response_type: 'code',
    redirect_uri: callback.url,
    resource: CHATGPT.baseUrl,
    scope: `openid profile email offline_access resource.invoke ${PLAN_SCOPE}`,
    state,
    nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  })
  const answer = await callback.visit(new URL(`${ISSUER}/api/accounts/authorize?${query.toString()}`))
  if (answer.get('error') === 'access_denied') throw failure('signInDeclined', NAMES)

  const client = { client_id: clientId ?? answer.get('client_id') ?? UNREGISTERED }
  const granted = oauth.validateAuthResponse(SERVER, client, answer, state)
  if (client.client_id === UNREGISTERED) throw new Error('no client id was issued')
  // Kept even if the rest fails, as the app is registered by now.
  await changeAccount(profile, CHATGPT.id, (account) => ({ ...account, clientId: client.client_id }))
  const response = await oauth.authorizationCodeGrantRequest(
    SERVER,
    client,
    oauth.None(),
    granted,
    callback.url,
    verifier,
    forTheApi(host),
  )
  const tokens = await oauth.processAuthorizationCodeResponse(SERVER, client, response, {
    expectedNonce: nonce,
    requireIdToken: true,
  })
  // The library keeps OpenAI's keys for each server object, and they may have changed since the last sign-in.
  await oauth.validateApplicationLevelSignature({ ...SERVER }, response, through(host))
  if (!(tokens.scope ?? answer.get('scope'))?.split(' ').includes(PLAN_SCOPE)) throw failure('planNotShared')

  const email = textOf(oauth.getValidatedIdTokenClaims(tokens)?.email) || undefined
  await changeAccount(profile, CHATGPT.id, (account) =>
    withTokens({ ...signedOut(account), email }, tokens, host.now()),
  )
}

async function renewed(host: Host, account: Account): Promise<Account> {
  const client = { client_id: account.clientId ?? '' }
  try {
    const response = await oauth.refreshTokenGrantRequest(
      SERVER,
      client,
      oauth.None(),
      account.refreshToken ?? '',
      forTheApi(host),
    )
    return withTokens(account, await oauth.processRefreshTokenResponse(SERVER, client, response), host.now())
  } catch (error) {
    const detail = serviceFault(error)
    const isFinal = error instanceof oauth.ResponseBodyError && [400, 401].includes(error.status)
    if (isFinal || !account.refreshToken) throw failure('signInExpired', { ...NAMES, detail })
    throw error instanceof Failure ? error : failure('unreachable', { url: ISSUER, detail })
  }
}

/** The access token, renewed if it is about to end or is the one that was `rejected`. */
export async function liveToken(profile: Profile, rejected?: string): Promise<string> {
  const { host } = profile
  const { token } = await changeAccount(profile, CHATGPT.id, (account) => {
    const isLive = account.token !== rejected && host.now() < (account.expiresAt ?? 0) - RENEW_EARLY_MS
    return !account.token || isLive ? account : renewed(host, account)
  })
  if (!token) throw failure('signInMissing', NAMES)
  return token
}

export async function revoke(host: Host, { clientId = '', refreshToken }: Account): Promise<void> {
  if (!refreshToken) return
  const options = { ...through(host), additionalParameters: { token_type_hint: 'refresh_token' } }
  await oauth.processRevocationResponse(
    await oauth.revocationRequest(SERVER, { client_id: clientId }, oauth.None(), refreshToken, options),
  )
}
