// What the user has agreed to: starting a server, and calling some of its tools unasked.
import { z } from 'zod'
import { editInPlace, mcpConsentsPath, type Profile } from '#core/config'
import { readText, writeAtomically } from '#core/platform'
import { parseJson, recordOf } from '#shared/lib'
import { serverFingerprint, type McpServer } from './servers.ts'

const consents = z.object({
  servers: z
    .record(z.string(), z.object({ fingerprint: z.string(), tools: z.array(z.string()) }))
    .default({}),
})

/** A damaged file agrees to nothing, and is replaced by the next consent. */
const consentsIn = (text = '') => consents.safeParse(parseJson(text)).data?.servers ?? {}

/** The tools that are always allowed. Undefined if the user has not agreed to the server as it is now. */
export async function consentTo(profile: Profile, server: McpServer): Promise<string[] | undefined> {
  const given = consentsIn((await readText(mcpConsentsPath(profile)))?.text)[server.name]
  return given?.fingerprint === serverFingerprint(server) ? given.tools : undefined
}

export async function needsConsent(profile: Profile, server: McpServer): Promise<boolean> {
  if (await consentTo(profile, server)) return false
  const file = recordOf(parseJson((await readText(mcpConsentsPath(profile)))?.text ?? ''))
  return server.imported || file.imported === true || profile.host.isWindow === true
}

/** For an imported profile whose entries could not be marked one by one. */
export const distrustServers = (home: { dir: string }) =>
  writeAtomically(mcpConsentsPath(home), '{"imported": true}\n', { mode: 0o600 })

/** Agrees to the server. `change` gets the tools that are always allowed, and gives undefined to withdraw it all. */
export async function setConsent(
  profile: Profile,
  server: McpServer,
  change: (tools: string[]) => string[] | undefined = (tools) => tools,
): Promise<void> {
  const fingerprint = serverFingerprint(server)
  await editInPlace(profile, mcpConsentsPath(profile), (text) => {
    const servers = consentsIn(text)
    const given = servers[server.name]
    const tools = change(given?.fingerprint === fingerprint ? given.tools : [])
    return `${JSON.stringify({ ...recordOf(parseJson(text)), servers: { ...servers, [server.name]: tools && { fingerprint, tools: [...new Set(tools)] } } }, null, 2)}\n`
  })
}
