// One call of a server's tool.
import { noteSources, watchAllProfiles } from '#core/changes'
import {
  McpClients,
  serverNamed,
  sourceName,
  toolsIn,
  type Caller,
  type Listing,
  type McpConnection,
  type McpServer,
  type ServerTool,
} from '#core/mcp'
import { askForValues } from '#core/permissions'
import { isLoopback, onProblem } from '#core/platform'
import { truncate } from '#shared/lib'
import { attempt, explain, failure, phrase, unwrap } from '#shared/problems'
import { withFolderChanges } from '../changing-files.ts'
import { fitOutput, OUTPUT_ROOM } from '../long-output.ts'
import type { ToolContext, ToolResult } from '../tool.ts'
import { permitServer, permitServerTool } from './permit.ts'

function callerFor(context: ToolContext, { name, elicitation }: McpServer): Caller {
  const { signal, progress, workspace } = context
  return {
    signal,
    onProgress({ progress: done, total, message = '' }) {
      progress({
        status: total
          ? phrase('mcpProgress', { percent: Math.round((100 * done) / total), message })
          : phrase('verbatim', { text: message }),
      })
    },
    async fillIn(message, fields) {
      const values =
        workspace.ask &&
        (await attempt(() => askForValues(context, { server: name, message, fields }, elicitation.timeout)))
      return values?.ok ? values.value : undefined
    },
  }
}

/** Starts the server if need be. The user is warned of one that does not start, since the model may go on without saying so. */
export async function reach(context: ToolContext, server: McpServer): Promise<McpConnection> {
  const { profile, settings, workspace, runtime, signal, warn } = context
  await permitServer(context, server)
  const clients = runtime.part(McpClients)
  const connection = await attempt(() =>
    clients.connect({ profile, settings, cwd: workspace.cwd }, server, signal),
  )
  if (!connection.ok && !signal.aborted) warn(connection.problem)
  return unwrap(connection)
}

async function send(
  context: ToolContext,
  server: McpServer,
  tool: ServerTool,
  input: Record<string, unknown>,
): Promise<ToolResult> {
  const { profile, cause, runtime, sources: earlier } = context
  const sources = [sourceName(server)]
  // A server on this computer is outside the fence, so the home is compared before and after.
  await using watch = isOnThisComputer(server) ? await watchAllProfiles(profile, cause) : undefined
  const call = async () => (await reach(context, server)).call(tool, input, callerFor(context, server))
  const answer = await attempt(() => call().catch(onProblem('mcpSessionLost', call)))
  runtime.part(McpClients).noteUse(server)
  const told = (await watch?.settle()) ?? []
  if (told.length > 0) await noteSources(profile, cause, [...new Set([...earlier, ...sources])])
  const changes = told.length > 0 ? { home_changes: told.map(({ message }) => message) } : {}
  if (!answer.ok) return { content: { success: false, error: explain(answer.problem), ...changes } }

  const { images, isError } = answer.value
  const { text, whole } = await fitOutput(context, answer.value.text, OUTPUT_ROOM)
  return {
    content: { success: !isError, [isError ? 'error' : 'result']: text, ...whole, ...changes },
    images: images.length > 0 ? images : undefined,
    details: { sources, printed: isError ? undefined : { kind: 'text', text }, isCut: whole?.truncated },
  }
}

const isOnThisComputer = ({ url }: McpServer) => !url || isLoopback(url)

export async function callServerTool(
  context: ToolContext,
  serverName: string,
  name: string,
  input: Record<string, unknown>,
): Promise<ToolResult> {
  const server = serverNamed(context.settings, serverName)
  if (!server.enabled) throw failure('toolDisabled', { name })
  const connection = await reach(context, server)
  const among = (listing: Listing) => toolsIn(server, listing).find((tool) => tool.name === name)
  // The server may have gained the tool since it started.
  const tool = among(connection.listing) ?? among(await connection.list({ signal: context.signal }))
  if (!tool)
    throw failure('mcpToolGone', {
      name,
      tools: truncate(
        toolsIn(server, connection.listing)
          .map((one) => one.name)
          .join(', '),
        2000,
      ),
    })
  await permitServerTool(context, server, tool, input)
  const work = () => send(context, server, tool, input)
  return tool.isReadOnly || !isOnThisComputer(server) ? work() : withFolderChanges(context, work)
}
