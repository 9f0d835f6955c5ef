// One running server.
import {
  Client,
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type AuthProvider,
  type RequestOptions,
} from '@modelcontextprotocol/client'
import { keyMaskOf, type Profile } from '#core/config'
import { untilAborted } from '#core/platform'
import { oneLine, recordOf, textOf, truncate, unfolded } from '#shared/lib'
import type { FormField, FormValues } from '#shared/permissions'
import { deepestCause, failure, Failure, logged, messageOf, phrase } from '#shared/problems'
import { answerOf, type ServerAnswer } from './content.ts'
import { fieldsOf } from './form.ts'
import { asListing, type Listing, type ServerTool } from './listing.ts'
import { storedSignIn, widenScope } from './oauth.ts'
import type { McpServer } from './servers.ts'
import { addressLink, programLink, type Link } from './transport.ts'
import manifest from '../../../package.json' with { type: 'json' }

export interface Caller {
  signal: AbortSignal
  onProgress(this: void, progress: { progress: number; total?: number; message?: string }): void
  /** Has the user fill in the server's form. Undefined is a no. */
  fillIn(this: void, message: string, fields: FormField[]): Promise<FormValues | undefined>
}

const millisecondsOf = (seconds: number) => Math.min(seconds * 1000 || Infinity, 2 ** 31 - 1)

export class McpConnection implements AsyncDisposable {
  listing: Listing = { tools: [], resources: false, prompts: false }
  isClosed = false
  private readonly profile: Profile
  private readonly server: McpServer
  private readonly link: Link
  private readonly client: Client
  private readonly callers = new Set<Caller>()
  private closing?: PromiseLike<void>

  private constructor(profile: Profile, server: McpServer, link: Link, isStateless: boolean) {
    this.profile = profile
    this.server = server
    this.link = link
    const asks = server.elicitation.enabled
    this.client = new Client(
      { name: 'talaria', version: manifest.version },
      {
        capabilities: asks ? { elicitation: { form: { applyDefaults: true } } } : {},
        logger: {},
        versionNegotiation: { mode: isStateless ? 'auto' : 'legacy' },
      },
    )
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the client has no listeners
    this.client.onclose = () => (this.isClosed = true)
    if (!asks) return
    this.client.setRequestHandler('elicitation/create', async ({ params }) => {
      const caller = [...this.callers].at(-1)
      const content =
        'requestedSchema' in params &&
        (await caller?.fillIn(params.message, fieldsOf(params.requestedSchema)))
      return content ? { action: 'accept', content } : { action: 'decline' }
    })
  }

  /** `server` has its variables filled in. */
  static async open(
    profile: Profile,
    server: McpServer,
    folder: string,
    signal: AbortSignal,
    signIn: AuthProvider = storedSignIn(profile, server),
  ): Promise<McpConnection> {
    const { name, url, command, protocol, connect_timeout } = server
    if (!url && !command) throw failure('mcpIncomplete', { name })
    const unset = /\$\{(?:env:)?(\w+)\}/.exec(JSON.stringify([url, server.headers]))?.[1]
    if (unset) throw failure('mcpVariableUnset', { name, variable: unset })
    const expiry = AbortSignal.timeout(millisecondsOf(connect_timeout))
    const options = { signal: AbortSignal.any([signal, expiry]), timeout: millisecondsOf(0) }
    // Probing for the stateless protocol starts a program twice, so the handshake that nearly all servers speak comes first.
    for (let isStateless = protocol === 'stateless'; ; isStateless = true) {
      let connection: McpConnection | undefined
      try {
        const link = await (url ? addressLink(profile, server, signIn) : programLink(profile, server, folder))
        connection = new McpConnection(profile, server, link, isStateless)
        // An event stream that never opens does not heed the signal.
        await untilAborted(connection.client.connect(link.transport, options), options.signal)
        await connection.list(options)
        return connection
      } catch (error) {
        await connection?.[Symbol.asyncDispose]()
        const isRefused =
          error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400)
        if (isRefused && !isStateless && protocol !== 'legacy') continue
        if (signal.aborted) throw failure('toolStopped')
        if (error instanceof Failure && !expiry.aborted) throw error
        const cause = expiry.aborted
          ? phrase('mcpSilent', { seconds: connect_timeout })
          : await causeOf(profile, error, connection?.link)
        throw failure('mcpUnreachable', { name, cause })
      }
    }
  }

  async list(options?: RequestOptions): Promise<Listing> {
    const { tools, resources, prompts } = this.client.getServerCapabilities() ?? {}
    const listed = tools
      ? (await this.client.listTools(undefined, { ...options, cacheMode: 'refresh' })).tools
      : []
    return (this.listing = asListing({
      tools: listed,
      resources: Boolean(resources),
      prompts: Boolean(prompts),
    }))
  }

  async call(tool: ServerTool, input: Record<string, unknown>, given: Caller): Promise<ServerAnswer> {
    const { name, timeout } = this.server
    // The clock starts again at each sign of life, and stands still while the user fills in a form.
    const silence = new AbortController()
    let isAsking = false
    const clock = setTimeout(() => isAsking || silence.abort(), millisecondsOf(timeout))
    const caller: Caller = {
      ...given,
      async fillIn(...form) {
        isAsking = true
        const values = await given.fillIn(...form)
        isAsking = false
        clock.refresh()
        return values
      },
    }
    this.callers.add(caller)
    try {
      return await this.send(tool, input, {
        signal: AbortSignal.any([given.signal, silence.signal]),
        timeout: millisecondsOf(0),
        onprogress(progress) {
          clock.refresh()
          given.onProgress(progress)
        },
      })
    } catch (error) {
      if (given.signal.aborted) throw failure('toolStopped')
      if (silence.signal.aborted) throw failure('mcpTimedOut', { name, seconds: timeout })
      if (error instanceof Failure) throw error
      if (error instanceof ProtocolError) return { text: error.message, images: [], isError: true }
      if (error instanceof InsufficientScopeError) {
        await widenScope(this.profile, this.server, error.requiredScope)
        throw failure('mcpNeedsMoreRights', { name, scope: error.requiredScope ?? '' })
      }
      if (!(error instanceof SdkError && error.code === SdkErrorCode.InvalidResult))
        await this[Symbol.asyncDispose]()
      // A server that has restarted refuses the old session before it does anything.
      if (error instanceof SdkHttpError && [400, 404].includes(error.status))
        throw failure('mcpSessionLost', { name })
      throw failure('mcpCallBroke', { name, cause: await causeOf(this.profile, error, this.link) })
    } finally {
      clearTimeout(clock)
      this.callers.delete(caller)
    }
  }

  get isIdle(): boolean {
    return this.callers.size === 0
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isClosed = true
    await (this.closing ??= this.link[Symbol.asyncDispose]())
  }

  private async send(
    { original: name, isAdded }: ServerTool,
    input: Record<string, unknown>,
    options: RequestOptions,
  ): Promise<ServerAnswer> {
    const { client } = this
    if (!isAdded) {
      const { content, structuredContent, isError } = await client.callTool(
        { name, arguments: input },
        options,
      )
      return answerOf(content, structuredContent, isError)
    }
    if (name === 'list_prompts') return answerOf([], (await client.listPrompts(undefined, options)).prompts)
    if (name === 'list_resources') {
      const { resources } = await client.listResources(undefined, options)
      const templates = await client
        .listResourceTemplates(undefined, options)
        .catch(logged('listing resource templates'))
      return answerOf([], [...resources, ...(templates?.resourceTemplates ?? [])])
    }
    if (name === 'read_resource') {
      const { contents } = await client.readResource({ uri: textOf(input.uri) }, options)
      return answerOf(contents.map((resource) => ({ type: 'resource', resource })))
    }
    const values = Object.entries(recordOf(unfolded(input.arguments))).map(([key, value]) => [
      key,
      textOf(value),
    ])
    const { messages } = await client.getPrompt(
      { name: textOf(input.name), arguments: Object.fromEntries(values) },
      options,
    )
    return answerOf(messages.map(({ content }) => content))
  }
}

async function causeOf(profile: Profile, error: unknown, link?: Link): Promise<string> {
  const said = String(link?.complaints ?? '')
    .replace(/^\s*(\[Output cut.*\n.*|at .*)$/gm, '')
    .trim()
  const cause = error instanceof SdkHttpError ? `HTTP ${error.status}` : messageOf(deepestCause(error))
  return truncate(oneLine((await keyMaskOf(profile)).hide(said ? `${cause}: ${said}` : cause)), 600)
}
