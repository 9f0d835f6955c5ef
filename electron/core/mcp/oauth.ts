// Signing in to a server. Hermes's tokens are never used: renewing one would sign Hermes out.
import { randomUUID } from 'node:crypto'
import {
  auth,
  extractWWWAuthenticateParams,
  OAuthError,
  refreshAuthorization,
  type AuthProvider,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
} from '@modelcontextprotocol/client'
import { readAccounts, type Account, type Profile } from '#core/config'
import { changeAccount, openCallback, type Browser } from '#core/models/sign-in/sign-in.ts'
import { recordOf } from '#shared/lib'
import { Failure, problem } from '#shared/problems'
import { accountIn, accountName } from './account.ts'
import type { McpServer } from './servers.ts'
import { fetchFor } from './transport.ts'

type Renewal = { issuerUrl: string } & Pick<
  Parameters<typeof refreshAuthorization>[1],
  'metadata' | 'clientInformation'
> & { resource?: string }
export type Challenge = ReturnType<typeof extractWWWAuthenticateParams>

/** The server wants a sign-in, which only the user can give. */
export class SignInNeeded extends Failure {
  readonly challenge: Challenge

  constructor({ name }: McpServer, challenge: Challenge) {
    super(problem('mcpNeedsSignIn', { name }))
    this.challenge = challenge
  }
}

const isRenewal = (stored: unknown): stored is Renewal => typeof recordOf(stored).issuerUrl === 'string'
const tokensOf = ({ access_token, refresh_token }: OAuthTokens) => ({
  token: access_token,
  refreshToken: refresh_token,
})
const joinScopes = (...scopes: (string | undefined)[]) =>
  [...new Set(scopes.join(' ').split(' ').filter(Boolean))].join(' ') || undefined

/** Sends the stored token, and renews it when the server refuses it. */
export function storedSignIn(profile: Profile, server: McpServer): AuthProvider {
  let sent: string | undefined
  async function renew(account: Account): Promise<Account> {
    const { token, refreshToken, renewal } = account
    // Another process may have renewed it meanwhile.
    if (token !== sent || !refreshToken || !isRenewal(renewal)) return account
    const { issuerUrl, ...known } = renewal
    try {
      return {
        ...account,
        ...tokensOf(
          await refreshAuthorization(issuerUrl, {
            ...known,
            refreshToken,
            fetchFn: await fetchFor(profile, server),
          }),
        ),
      }
    } catch (error) {
      if (error instanceof OAuthError && error.code.startsWith('invalid_'))
        return { url: account.url, scope: account.scope }
      throw error
    }
  }
  return {
    token: async () => (sent = accountIn(await readAccounts(profile), server).token),
    async onUnauthorized({ response }) {
      const token = sent && (await changeAccount(profile, accountName(server), renew)).token
      if (!token || token === sent) throw new SignInNeeded(server, extractWWWAuthenticateParams(response))
    },
  }
}

export const withoutSignIn = (server: McpServer): AuthProvider => ({
  token: async () => undefined,
  onUnauthorized: ({ response }) =>
    Promise.reject(new SignInNeeded(server, extractWWWAuthenticateParams(response))),
})

/** Notes that the server wants more rights, which the next sign-in asks for. */
export const widenScope = (profile: Profile, server: McpServer, wanted?: string) =>
  changeAccount(profile, accountName(server), (account) =>
    account.url === server.url ? { ...account, scope: joinScopes(account.scope, wanted) } : account,
  )

/** A sign-in that fails leaves the one before it as it was. */
export async function authorize(
  profile: Profile,
  server: McpServer,
  challenge: Challenge,
  browser: Browser,
): Promise<void> {
  const { client_id, client_secret, client_name, client_metadata_url, redirect_port } = server.oauth
  const state = randomUUID()
  using callback = await openCallback(browser, '/callback', state, redirect_port)
  const flow: {
    client?: Renewal['clientInformation']
    discovery?: OAuthDiscoveryState
    resource?: string
    verifier?: string
    page?: URL
    tokens?: OAuthTokens
  } = {
    client: client_id ? { client_id, client_secret: client_secret || undefined } : undefined,
  }
  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadataUrl: client_metadata_url || undefined,
    clientMetadata: {
      client_name: client_name || 'Talaria',
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
    },
    sdkLogger: {},
    state: () => state,
    clientInformation: () => flow.client,
    saveClientInformation: (client) => void (flow.client = client),
    discoveryState: () => flow.discovery,
    saveDiscoveryState: (discovery) => void (flow.discovery = discovery),
    saveResourceUrl: (resource) => void (flow.resource = resource),
    codeVerifier: () => flow.verifier ?? '',
    saveCodeVerifier: (verifier) => void (flow.verifier = verifier),
    tokens: () => undefined,
    saveTokens: (tokens) => void (flow.tokens = tokens),
    redirectToAuthorization: (page) => void (flow.page = page),
  }
  const scope = joinScopes(
    server.oauth.scope || challenge.scope,
    accountIn(await readAccounts(profile), server).scope,
  )
  const options = {
    serverUrl: server.url,
    scope,
    resourceMetadataUrl: challenge.resourceMetadataUrl,
    fetchFn: await fetchFor(profile, server),
  }
  await auth(provider, options)
  // The address comes from the server, and the system would open any kind.
  if (!flow.page || !/^https?:$/.test(flow.page.protocol))
    throw new Error('it gave no web page to sign in on')
  const answer = await callback.visit(flow.page)
  const authorizationCode = answer.get('code')
  if (!authorizationCode)
    throw new Error(answer.get('error_description') ?? answer.get('error') ?? 'it gave no code')
  await auth(provider, { ...options, authorizationCode, iss: answer.get('iss') ?? undefined })

  const { tokens, client, discovery, resource } = flow
  if (!tokens || !client || !discovery) throw new Error('it gave no token')
  const renewal: Renewal = {
    issuerUrl: discovery.authorizationServerUrl,
    metadata: discovery.authorizationServerMetadata,
    clientInformation: client,
    resource,
  }
  await changeAccount(profile, accountName(server), () => ({
    url: server.url,
    scope: tokens.scope ?? scope,
    renewal,
    ...tokensOf(tokens),
  }))
}
