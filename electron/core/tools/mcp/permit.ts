// Whether a server may be started, and one of its tools called.
import { stringify } from 'yaml'
import { consentTo, launchLine, needsConsent, setConsent, type McpServer, type ServerTool } from '#core/mcp'
import { consult, policyIn } from '#core/permissions'
import { truncate } from '#shared/lib'
import { failure, phrase } from '#shared/problems'
import type { ToolContext } from '../tool.ts'

const MAX_SHOWN_CHARS = 100_000

export async function permitServer(context: ToolContext, server: McpServer): Promise<void> {
  const { profile, workspace, mask } = context
  const { name } = server
  if (!(await needsConsent(profile, server))) return
  if (!workspace.ask) throw failure('mcpNeedsConsent', { name })
  const why = phrase(server.imported ? 'askImportedServer' : 'askServer')
  await consult(context, {
    kind: 'server',
    name,
    command: mask.hide(launchLine(server)),
    cwd: workspace.cwd,
    why,
    offers: ['always', 'deny'],
  })
  await setConsent(profile, server)
}

export async function permitServerTool(
  context: ToolContext,
  server: McpServer,
  tool: ServerTool,
  input: unknown,
): Promise<void> {
  const { profile, settings, workspace } = context
  const { mode, unattended } = policyIn(settings)
  if (
    tool.isReadOnly ||
    workspace.yolo ||
    mode === 'off' ||
    (await consentTo(profile, server))?.includes(tool.original)
  )
    return
  const name = `${server.name}: ${tool.original}`
  if (!workspace.ask) {
    if (tool.isDestructive && !unattended)
      throw failure('mcpDestructive', { name, key: settings.surface.dangerKey ?? '' })
    return
  }
  const answer = await consult(context, {
    kind: 'tool',
    name,
    command: truncate(stringify(input, { lineWidth: 0 }).trimEnd(), MAX_SHOWN_CHARS),
    cwd: workspace.cwd,
    why: tool.isDestructive ? undefined : phrase('askServerTool'),
    danger: tool.isDestructive ? phrase('askDestructive') : undefined,
    offers: ['once', 'session', 'always', 'deny'],
  })
  if (answer === 'always') await setConsent(profile, server, (tools) => [...tools, tool.original])
}
