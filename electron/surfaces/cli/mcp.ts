import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import type { Profile } from '#core/config'
import {
  addServers,
  allowServer,
  entriesFrom,
  removeServer,
  serverStatuses,
  signInToServer,
  signOutOfServer,
  testServer,
  type McpEntry,
} from '#core/mcp'
import { decodeOrFail } from '#core/platform'
import { groupDigits, oneLine, truncate } from '#shared/lib'
import type { ServerStatus } from '#shared/mcp'
import { talariaFor } from '../lib/advice.ts'
import { print, printJson, printTable, UsageError } from '../lib/output.ts'
import { withBrowser } from './browser.ts'
import { forbidAgent, profileOf, settledProfile, type JsonOption } from './context.ts'
import { unlessStopped } from './stop-signals.ts'
import { jsonCommand, subcommand } from './subcommand.ts'

interface AddFlags {
  url?: string
  command?: string
  args?: string[]
  env?: string[]
  header?: string[]
  json?: string
}

const pairsOf = (written: string[] = []) =>
  Object.fromEntries(
    written.map((pair) => {
      const [, name, value = ''] = /^([^=:]+)[=:]\s*(.*)$/s.exec(pair) ?? []
      if (!name) throw new UsageError('write a variable as NAME=VALUE, and a header as "Name: value".')
      return [name.trim(), value]
    }),
  )

async function entriesOf(name: string, words: string[], flags: AddFlags): Promise<Record<string, McpEntry>> {
  const pasted =
    flags.json === '-'
      ? decodeOrFail(await buffer(process.stdin), '-').text
      : (flags.json ?? (name.trimStart().startsWith('{') ? name : undefined))
  if (pasted !== undefined) return entriesFrom(pasted === name ? '' : name, pasted)
  const [first, ...args] = [flags.url ?? flags.command ?? [], words, flags.args ?? []].flat()
  if (!name || !first)
    throw new UsageError(
      'give a name, and then --url URL, --command PROGRAM, -- PROGRAM ARGS, or --json TEXT.',
    )
  const entry =
    args.length > 0 || flags.command ? { command: first, args } : (await entriesFrom(name, first))[name]
  return {
    [name]: {
      ...entry,
      ...(flags.env && { env: pairsOf(flags.env) }),
      ...(flags.header && { headers: pairsOf(flags.header) }),
    },
  }
}

function stateOf({ enabled, needsConsent: waits, tools, isListed, problem: fault }: ServerStatus): string {
  if (fault) return 'incomplete'
  if (!enabled || waits) return enabled ? 'needs consent' : 'off'
  return tools ? (isListed ? 'listed' : 'found by search') : 'not run yet'
}

const jsonOf = (status: ServerStatus) => ({
  name: status.name,
  target: status.target,
  enabled: status.enabled,
  state: stateOf(status),
  signedIn: status.isSignedIn,
  tokens: status.tokens ?? null,
  tools:
    status.tools?.map(({ name, description, isReadOnly, isAlwaysAllowed }) => ({
      name,
      description,
      readOnly: isReadOnly,
      alwaysAllowed: isAlwaysAllowed,
    })) ?? null,
})

async function list(profile: Profile, json?: boolean): Promise<void> {
  const servers = await serverStatuses(profile)
  if (json) printJson(servers.map(jsonOf))
  else if (servers.length === 0)
    print(`No MCP server is set up. To add one: ${talariaFor(profile)} mcp add NAME -- PROGRAM ARGS`)
  else
    printTable([
      ['NAME', 'STATE', 'TOOLS', 'TOKENS', 'STARTS OR REACHES'],
      ...servers.map((one) => [
        one.name,
        stateOf(one),
        String(one.tools?.length ?? '-'),
        one.tools ? groupDigits(one.tokens ?? 0) : '-',
        one.target,
      ]),
    ])
}

async function test(profile: Profile, name: string, json?: boolean): Promise<void> {
  if (!(await unlessStopped((signal) => testServer(profile, name, signal).then(() => true)))) return
  for (const status of (await serverStatuses(profile)).filter((one) => one.name === name)) {
    const { tools = [], tokens = 0 } = status
    if (json) printJson(jsonOf(status))
    else {
      print(`${name} works. Tools: ${tools.length}, of about ${groupDigits(tokens)} tokens.`)
      printTable(
        tools.map((tool) => [
          `  ${tool.name}`,
          tool.isReadOnly ? 'reads' : 'acts',
          truncate(oneLine(tool.description), 80),
        ]),
      )
    }
  }
}

export function define(mcp: Command): void {
  /** A server runs outside the fence, so only the user may set one up or start it. */
  const asUser = async () => {
    forbidAgent('set up or start an MCP server')
    return profileOf(mcp)
  }

  jsonCommand(mcp, 'list', 'list the servers, and what their tools cost')
    .alias('ls')
    .action(async ({ json }: JsonOption) => list((await settledProfile(mcp)).profile, json))
  subcommand(mcp, 'add [name] [command-or-url...]', 'add a server; keys go to .env')
    .option('--url <url>', 'its address')
    .option('--command <program>', 'the program that is the server')
    .option('--args <args...>', 'the program’s arguments; put them after -- if one starts with a dash')
    .option('--env <NAME=VALUE...>', 'variables for the program')
    .option('--header <header...>', 'headers for the address, as "Name: value"')
    .option('--json <text>', 'servers as other programs list them, or - for stdin')
    .action(async (name = '', words: string[], flags: AddFlags) => {
      const profile = await asUser()
      for (const added of await addServers(profile, await entriesOf(name, words, flags)))
        print(`Added ${added}. To try it: ${talariaFor(profile)} mcp test ${added}`)
    })
  subcommand(mcp, 'remove <name>', 'remove a server, with its keys and its sign-in')
    .alias('rm')
    .action(async (name: string) => {
      await removeServer(await asUser(), name)
      print(`Removed ${name}.`)
    })
  jsonCommand(mcp, 'test <name>', 'start a server, and list its tools').action(
    async (name: string, { json }: JsonOption) => test(await asUser(), name, json),
  )
  subcommand(
    mcp,
    'allow <name>',
    'agree to start a server: one of an imported profile, or in the window',
  ).action(async (name: string) => {
    const profile = await asUser()
    await allowServer(profile, name)
    print(`Allowed ${name}: ${(await serverStatuses(profile)).find((one) => one.name === name)?.target}`)
  })
  subcommand(mcp, 'login <name>', 'sign in to a server')
    .option('--no-browser', 'only print the address to open')
    .action(async (name: string, { browser }: { browser: boolean }) => {
      const profile = await asUser()
      if (await withBrowser(name, browser, (opened) => signInToServer(profile, name, opened)))
        print(`Signed in to ${name}.`)
    })
  subcommand(mcp, 'logout <name>', 'forget a server’s sign-in').action(async (name: string) => {
    await signOutOfServer(await asUser(), name)
    print(`Signed out of ${name}.`)
  })
}
