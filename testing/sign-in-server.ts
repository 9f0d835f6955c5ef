// OpenRouter's PKCE flow and Sign in with ChatGPT, on loopback.
import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as readBody } from 'node:stream/consumers'

const ISSUER = 'https://auth.openai.com'
const RESOURCE = 'https://api.openai.com/v1'
const FIRST_CLIENT = 'dynamic_agent_client'
const SCOPE = 'openid profile email offline_access resource.invoke chatgpt.tokens.use.direct'
const DISCOVERY = {
  issuer: ISSUER,
  authorization_endpoint: `${ISSUER}/api/accounts/authorize`,
  token_endpoint: `${ISSUER}/api/accounts/oauth/token`,
  revocation_endpoint: `${ISSUER}/api/accounts/oauth/revoke`,
  jwks_uri: `${ISSUER}/.well-known/jwks.json`,
  response_types_supported: ['code'],
  grant_types_supported: ['authorization_code', 'refresh_token'],
  code_challenge_methods_supported: ['S256'],
  id_token_signing_alg_values_supported: ['RS256'],
}

type Fields = Record<string, string>

class Refusal extends Error {
  code = 'invalid_request'
  status = 400
}

function demand(holds, message, details: { code?: string; status?: number } = {}): asserts holds {
  if (!holds) throw Object.assign(new Refusal(message), details)
}

function demandFields(fields, ...names) {
  for (const name of names) demand(fields[name], `Missing ${name}`)
}

function demandChallenge({ code_challenge = '', code_challenge_method }) {
  demand(code_challenge_method === 'S256', 'code_challenge_method must be S256')
  demand(/^[\w-]{43}$/.test(code_challenge), 'code_challenge must be a SHA-256 in base64url')
}

const proves = (verifier, { code_challenge }: Fields) =>
  /^[\w.~-]{43,128}$/.test(verifier) &&
  createHash('sha256').update(verifier).digest('base64url') === code_challenge

function isLoopback(address) {
  const url = URL.parse(address)
  return url?.protocol === 'http:' && ['localhost', '127.0.0.1'].includes(url.hostname)
}

function formIn({ headers, raw }) {
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded')
  demand(isForm, 'The body must be form-encoded')
  return Object.fromEntries(new URLSearchParams(raw))
}

function jsonIn({ raw }) {
  try {
    return { ...JSON.parse(raw) }
  } catch {
    throw new Refusal('The body must be JSON')
  }
}

function redirect(address, fields) {
  const url = new URL(address)
  for (const [name, value] of Object.entries<string>(fields)) if (value) url.searchParams.set(name, value)
  return { status: 302, headers: { location: url.href } }
}

/** Codes and refresh tokens work once. */
function take(grants: Map<string, Fields>, secret) {
  const grant = grants.get(secret)
  grants.delete(secret)
  return grant
}

const random = (bytes) => randomBytes(bytes).toString('hex')
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

export async function startSignInServer() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const kid = random(8)
  const clients = new Set<string>()
  const openRouterCodes = new Map<string, Fields>()
  const chatGptCodes = new Map<string, Fields>()
  const refreshTokens = new Map<string, Fields>()
  let tokenCount = 0

  function authorizeOpenRouter({ query }) {
    demand(isLoopback(query.callback_url), 'callback_url must be on localhost')
    demandChallenge(query)
    signIn.authorizations.push(query)
    if (signIn.deny) return redirect(query.callback_url, { error: 'access_denied', state: query.state })
    const code = random(16)
    openRouterCodes.set(code, query)
    return redirect(query.callback_url, { code, state: query.state })
  }

  function issueKey(request) {
    if (signIn.down) return { status: 503, body: { error: { code: 503, message: 'Service Unavailable' } } }
    const fields = jsonIn(request)
    demandFields(fields, 'code', 'code_verifier')
    demand(fields.code_challenge_method === 'S256', 'Invalid code_challenge_method')
    const grant = take(openRouterCodes, fields.code)
    demand(grant && proves(fields.code_verifier, grant), 'Invalid code or code_verifier', { status: 403 })
    return { body: { key: `sk-or-v1-${random(32)}` } }
  }

  function authorizeChatGpt({ query }) {
    const { redirect_uri, state } = query
    demandFields(query, 'client_id', 'redirect_uri', 'scope', 'state', 'nonce')
    demand(query.response_type === 'code', 'response_type must be code')
    demand(query.resource === RESOURCE, `resource must be ${RESOURCE}`, { code: 'invalid_target' })
    demand(
      /^http:\/\/127\.0\.0\.1:\d+\/auth\/callback$/.test(redirect_uri),
      'redirect_uri must be http://127.0.0.1:PORT/auth/callback',
    )
    demandChallenge(query)
    const isFirst = query.client_id === FIRST_CLIENT
    if (isFirst) demandFields(query, 'agent_name_hint', 'ext_agent_host_id')
    else demand(clients.has(query.client_id), 'Unknown client_id', { code: 'invalid_client' })
    signIn.authorizations.push(query)
    if (signIn.deny) return redirect(redirect_uri, { error: 'access_denied', state })

    const client_id = isFirst ? `oaiapp_${random(12)}` : query.client_id
    const code = random(16)
    clients.add(client_id)
    chatGptCodes.set(code, { ...query, client_id })
    return redirect(redirect_uri, { code, state, client_id: isFirst && client_id })
  }

  function idToken({ client_id, nonce }: Fields) {
    const iat = Math.floor(Date.now() / 1000)
    const user = { sub: 'user-1', email: 'user@example.test' }
    const claims = { iss: ISSUER, aud: client_id, nonce, iat, exp: iat + 3600, ...user }
    const signed = `${encoded({ alg: 'RS256', typ: 'JWT', kid })}.${encoded(claims)}`
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`
  }

  function grantFor(form) {
    const invalid = { code: 'invalid_grant' }
    if (form.grant_type === 'refresh_token') {
      signIn.refreshes.push(form)
      demandFields(form, 'refresh_token')
      const grant = take(refreshTokens, form.refresh_token)
      demand(grant, 'The refresh token is unknown, used or revoked', invalid)
      return grant
    }
    demand(form.grant_type === 'authorization_code', 'Unknown grant_type', { code: 'unsupported_grant_type' })
    demandFields(form, 'code', 'code_verifier', 'redirect_uri')
    const grant = take(chatGptCodes, form.code)
    demand(grant, 'The code is unknown or used', invalid)
    demand(proves(form.code_verifier, grant), 'Wrong code_verifier', invalid)
    demand(form.redirect_uri === grant.redirect_uri, 'Wrong redirect_uri', invalid)
    return grant
  }

  function issueTokens(request) {
    if (signIn.down) return { status: 503, body: { error: 'temporarily_unavailable' } }
    const form = formIn(request)
    demand(clients.has(form.client_id), 'Unknown client_id', { code: 'invalid_client', status: 401 })
    demand(form.resource === RESOURCE, `resource must be ${RESOURCE}`, { code: 'invalid_target' })
    const grant = grantFor(form)
    demand(grant.client_id === form.client_id, 'The grant is another client’s', { code: 'invalid_grant' })
    const refresh_token = `chatgpt-refresh-${++tokenCount}`
    refreshTokens.set(refresh_token, grant)
    const asked = grant.scope.split(' ')
    const granted = signIn.scope.split(' ').filter((scope) => asked.includes(scope))
    return {
      body: {
        token_type: 'Bearer',
        access_token: `chatgpt-access-${tokenCount}`,
        expires_in: signIn.expiresIn,
        scope: granted.join(' '),
        ...(granted.includes('offline_access') && { refresh_token }),
        ...(granted.includes('openid') && { id_token: idToken(grant) }),
      },
    }
  }

  function revoke(request) {
    const form = formIn(request)
    demandFields(form, 'token', 'client_id')
    refreshTokens.delete(form.token)
    signIn.revoked.push(form.token)
    return {}
  }

  const routes = {
    'GET /auth': authorizeOpenRouter,
    'POST /api/v1/auth/keys': issueKey,
    'GET /api/accounts/authorize': authorizeChatGpt,
    'POST /api/accounts/oauth/token': issueTokens,
    'POST /api/accounts/oauth/revoke': revoke,
    'GET /.well-known/openid-configuration': () => ({ body: DISCOVERY }),
    'GET /.well-known/jwks.json': () => ({
      body: { keys: [{ ...publicKey.export({ format: 'jwk' }), kid, alg: 'RS256', use: 'sig' }] },
    }),
  }

  function answer({ method, url, headers }, raw) {
    const { pathname: path, searchParams } = new URL(url, signIn.url)
    try {
      const route = routes[`${method} ${path}`]
      demand(route, `No ${method} here`, { status: 404 })
      return route({ query: Object.fromEntries(searchParams), headers, raw })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const { code, status, message } = error
      signIn.refusals.push({ path, error: code, message })
      const isOpenRouter = path === '/auth' || path === '/api/v1/auth/keys'
      const body = isOpenRouter
        ? { error: { code: status, message } }
        : { error: code, error_description: message }
      return { status, body }
    }
  }

  async function handle(request, response) {
    const { status = 200, headers, body } = answer(request, await readBody(request))
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
  }

  const server = createServer((request, response) => void handle(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  const signIn = {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`,
    refusals: [] as { path: string; error: string; message: string }[],
    /** The query of each well-formed visit to a sign-in page. */
    authorizations: [] as Fields[],
    /** The form of each attempt to refresh. */
    refreshes: [] as Fields[],
    /** The tokens that were handed back. */
    revoked: [] as string[],
    /** The user declines. */
    deny: false,
    /** What the user grants, of what is asked for. */
    scope: SCOPE,
    expiresIn: 3600,
    /** Tokens and keys are answered with 503. */
    down: false,
    /** Plays the browser, and returns the callback's response, or the refusal if there was no redirect. */
    async browse(authorizeUrl) {
      const { pathname, search } = new URL(authorizeUrl)
      const page = await fetch(`${signIn.url}${pathname}${search}`, { redirect: 'manual' })
      const callback = page.headers.get('location')
      return callback ? fetch(callback, { redirect: 'manual' }) : page
    },
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return signIn
}
