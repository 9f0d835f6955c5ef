// What Settings and `talaria mcp` do with servers.
import {
  configPath,
  defaultFolder,
  editConfig,
  editEnv,
  isDisabled,
  isSecretName,
  keyMaskOf,
  loadValidSettings,
  readConfigFile,
  type ConfigEdit,
  type Profile,
} from '#core/config'
import type { Browser } from '#core/models/sign-in/sign-in.ts'
import { recordOf } from '#shared/lib'
import { mcpToolset, portablePart, type ServerStatus } from '#shared/mcp'
import { deepestCause, failure, Failure, messageOf, problem } from '#shared/problems'
import { accountIn, accountName } from './account.ts'
import { openServer } from './clients.ts'
import { consentTo, needsConsent, setConsent } from './consent.ts'
import type { McpEntry } from './entries.ts'
import { lastListing, toolsIn, toolTokens, withinBudget } from './listing.ts'
import { expanded, launchLine, serverNamed, serversOf } from './servers.ts'

const variableFor = (server: string, name: string) => portablePart(`MCP_${server}_${name}`).toUpperCase()

/** Keys belong in .env, which an export leaves out. */
async function withKeysMoved(profile: Profile, server: string, entry: McpEntry): Promise<McpEntry> {
  const moved = structuredClone(entry)
  for (const pairs of [moved.env, moved.headers, moved.oauth].map(recordOf)) {
    for (const [name, value] of Object.entries(pairs)) {
      if (typeof value !== 'string' || !value || value.includes('${') || !isSecretName(name)) continue
      const [, scheme = '', key] = /^(Bearer |Basic )?(.*)$/s.exec(value) ?? []
      await editEnv(profile, variableFor(server, name), key)
      pairs[name] = `${scheme}\${${variableFor(server, name)}}`
    }
  }
  return moved
}

/** Adding a server is the user's consent to start it. */
export async function addServers(profile: Profile, entries: Record<string, McpEntry>): Promise<string[]> {
  const names = Object.keys(entries)
  const taken = serversOf(await loadValidSettings(profile)).map(({ name }) =>
    portablePart(name).toLowerCase(),
  )
  for (const name of names) {
    if (!/^[a-z\d][\w.-]{0,39}$/i.test(name)) throw failure('mcpNameInvalid', { name })
    if (taken.includes(portablePart(name).toLowerCase())) throw failure('mcpNameTaken', { name })
    taken.push(portablePart(name).toLowerCase())
  }
  const edits: ConfigEdit[] = []
  for (const [name, entry] of Object.entries(entries))
    edits.push([['mcp_servers', name], await withKeysMoved(profile, name, entry)])
  await editConfig(profile, () => edits)
  const settings = await loadValidSettings(profile)
  for (const name of names) await setConsent(profile, serverNamed(settings, name), () => [])
  return names
}

export async function signOutOfServer(profile: Profile, name: string): Promise<void> {
  const settings = await loadValidSettings(profile)
  const account = accountName(serverNamed(settings, name))
  if (!settings.signIns.accounts[account]) return
  const { changeAccount } = await import('#core/models/sign-in/sign-in.ts')
  await changeAccount(profile, account, () => ({}))
}

/** Its consent, its sign-in and the keys that adding it stored go with it. */
export async function removeServer(profile: Profile, name: string): Promise<void> {
  const server = serverNamed(await loadValidSettings(profile), name)
  await signOutOfServer(profile, name)
  await setConsent(profile, server, () => undefined)
  await editConfig(profile, () => [[['mcp_servers', name], undefined]])
  const rest = JSON.stringify((await readConfigFile(profile)).values)
  for (const key of Object.keys({ ...server.env, ...server.headers, ...server.oauth }))
    if (!rest.includes(variableFor(name, key))) await editEnv(profile, variableFor(name, key), undefined)
}

export async function setServerEnabled(profile: Profile, name: string, enabled: boolean): Promise<void> {
  serverNamed(await loadValidSettings(profile), name)
  await editConfig(profile, () => [[['mcp_servers', name, 'enabled'], enabled]])
}

/** With `shown`, it refuses an entry that has changed since the user read it. */
export async function allowServer(profile: Profile, name: string, shown?: string): Promise<void> {
  const server = serverNamed(await loadValidSettings(profile), name)
  if (shown !== undefined && shown !== (await keyMaskOf(profile)).hide(launchLine(server)))
    throw failure('fileChanged', { path: configPath(profile) })
  await setConsent(profile, server)
}

export async function withdrawTool(profile: Profile, name: string, tool: string): Promise<void> {
  await setConsent(profile, serverNamed(await loadValidSettings(profile), name), (tools) =>
    tools.filter((one) => one !== tool),
  )
}

async function agreedServer(profile: Profile, name: string) {
  const settings = await loadValidSettings(profile)
  const server = serverNamed(settings, name)
  if (await needsConsent(profile, server)) throw failure('mcpNeedsConsent', { name })
  return { server, place: { profile, settings, cwd: defaultFolder(profile, settings) } }
}

/** Starts it, notes its tools, and stops it. */
export async function testServer(profile: Profile, name: string, signal: AbortSignal): Promise<void> {
  const { server, place } = await agreedServer(profile, name)
  await (await openServer(place, server, signal))[Symbol.asyncDispose]()
}

export async function signInToServer(profile: Profile, name: string, browser: Browser): Promise<void> {
  const { server: written, place } = await agreedServer(profile, name)
  const server = expanded(written, place.settings, profile.host.userHome, place.cwd)
  if (!server.url) throw failure('mcpHasNoSignIn', { name })
  const [{ McpConnection }, { authorize, SignInNeeded, withoutSignIn }] = await Promise.all([
    import('./connection.ts'),
    import('./oauth.ts'),
  ])
  // The server's refusal says where to sign in, and for what.
  const challenge = await McpConnection.open(
    profile,
    server,
    place.cwd,
    browser.signal,
    withoutSignIn(server),
  ).then(
    (connection) => connection[Symbol.asyncDispose]().then(() => ({})),
    (error: unknown) => (error instanceof SignInNeeded ? error.challenge : Promise.reject(error)),
  )
  await authorize(profile, server, challenge, browser).catch((error: unknown) => {
    throw error instanceof Failure
      ? error
      : failure('signInFailed', { provider: name, detail: messageOf(deepestCause(error)) })
  })
}

/** It starts none of them. */
export async function serverStatuses(profile: Profile): Promise<ServerStatus[]> {
  const settings = await loadValidSettings(profile)
  if (serversOf(settings).length === 0) return []
  const mask = await keyMaskOf(profile)
  const all = await Promise.all(
    serversOf(settings).map(async (server) => {
      const listing = await lastListing(profile, server)
      return {
        server,
        tools: listing && toolsIn(server, listing),
        allowed: await consentTo(profile, server),
        waits: await needsConsent(profile, server),
      }
    }),
  )
  const usable = all.flatMap(({ server, tools, waits }) =>
    tools && !waits && server.enabled && !isDisabled(mcpToolset(server.name), settings)
      ? { server, tools }
      : [],
  )
  const listed = withinBudget(usable, settings.config.talaria.mcp_tool_tokens)
  return all.map(({ server, tools, allowed, waits }) => ({
    name: server.name,
    target: mask.hide(launchLine(server)),
    isRemote: Boolean(server.url),
    enabled: server.enabled,
    needsConsent: waits,
    isImported: server.imported,
    isSignedIn: Boolean(
      accountIn(settings.signIns.accounts, expanded(server, settings, profile.host.userHome, '')).token,
    ),
    tools: tools?.map(({ original, description, isReadOnly }) => ({
      name: original,
      description,
      isReadOnly,
      isAlwaysAllowed: allowed?.includes(original) ?? false,
    })),
    tokens: tools && toolTokens(tools),
    isListed: listed.some((one) => one.server === server),
    problem: server.url || server.command ? undefined : problem('mcpIncomplete', { name: server.name }),
  }))
}
