import { z } from 'zod'
import { isRecord, listOf, unfolded } from '#shared/lib'
import {
  text,
  amount,
  asWritten,
  count,
  group,
  interval,
  like,
  names,
  section,
  setting,
  toggle,
} from '#shared/setting'

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value ?? ''))
const words = () => setting((written) => listOf(written).map(asText), [])

function pairsOf(written: unknown): Record<string, string> | undefined {
  const pairs = unfolded(written)
  return isRecord(pairs)
    ? Object.fromEntries(
        Object.entries(pairs).map(([name, value]) => [name, value === null ? '' : asText(value)]),
      )
    : undefined
}
const pairs = () =>
  setting<Record<string, string>, Record<string, string>>(pairsOf, {}, like('{NAME: value}'))

const server = group({
  enabled: toggle(true),
  command: text(),
  args: words(),
  env: pairs(),
  cwd: text(),
  url: text(),
  headers: pairs(),
  transport: text(),
  /** Not needed: a server that wants a sign-in says so. */
  auth: text(),
  /** A switch, or a file of certificates. */
  ssl_verify: asWritten(),
  /** A file, or a certificate, a key and perhaps a password. */
  client_cert: words(),
  client_key: text(),
  protocol: text(),
  timeout: amount(300),
  connect_timeout: amount(60),
  /** Zero is never. */
  idle_timeout_seconds: amount(),
  lifecycle: group({ idle_timeout_seconds: amount() }),
  /** A new session takes its tools from when it last ran, without starting it. */
  lazy: toggle(false),
  tools: group({ include: names(), exclude: names(), resources: toggle(true), prompts: toggle(true) }),
  oauth: group({
    client_id: text(),
    client_secret: text(),
    client_name: text(),
    client_metadata_url: text(),
    scope: text(),
    redirect_port: interval(0),
  }),
  elicitation: group({ enabled: toggle(true), timeout: count(300) }),
  /** Set by an import: somebody else may have written this entry. */
  imported: toggle(false, { rescue: () => true }),
})
export type ServerConfig = z.output<typeof server>

export const MCP_SETTINGS = { mcp_servers: section(z.record(z.string(), server)) }

/** How many tokens of a prefix the servers' tools may take. The others are found by a search. */
export const OWN_MCP_SETTINGS = { mcp_tool_tokens: interval(8000) }
