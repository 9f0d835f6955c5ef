// A Bot API server on loopback. tsconfig.node.json checks its answers against grammy's types.
import { EventEmitter, once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { ApiError, ApiMethods, Message, MessageEntity, Update, User, UserFromGetMe } from 'grammy/types'
import { parseHtml } from './telegram-html.ts'

export const BOT_TOKEN = '7000000001:AAH-a-token-for-tests-only_0123456789'
export const OWNER = 1001
const PATIENCE_MS = 20_000

const BOT: UserFromGetMe = {
  id: 7_000_000_001,
  is_bot: true,
  first_name: 'Test',
  username: 'talaria_test_bot',
  can_join_groups: true,
  can_read_all_group_messages: true,
  supports_inline_queries: false,
  can_connect_to_business: false,
  has_main_web_app: false,
  can_manage_bots: false,
  supports_join_request_queries: false,
  has_topics_enabled: false,
  allows_users_to_create_topics: false,
}

type Served = 'getMe' | 'getWebhookInfo' | 'deleteWebhook' | 'getUpdates' | 'getFile'
type Method = Served | 'sendMessage' | 'sendDocument' | 'sendChatAction' | 'setMyCommands'
type Args<Name extends Method> = NonNullable<Parameters<ApiMethods[Name]>[0]>
type Answer<Name extends Method> = ReturnType<ApiMethods[Name]>
type Upload = { name: string; content: string }
type Handlers = {
  [Name in Method]: (
    args: Args<Name>,
    gone: AbortSignal,
    upload?: Upload,
  ) => Answer<Name> | Promise<Answer<Name>>
}
type Written = NonNullable<Update['message']>

/** What a person would see in the chat. */
export interface Sent {
  chat: number
  topic?: number
  text: string
  entities: MessageEntity[]
  file?: Upload
}

/** An error to answer with; a dropped connection; or a call that takes effect and is never answered. */
type Fault = Omit<ApiError, 'ok'> | 'drop' | 'hang'

function refuse(code: number, description: string): never {
  throw new Error(description, { cause: code })
}

/** Not `Response.formData`: it refuses the headers without spaces or quotes that Telegram takes. */
function parseMultipart(body: string, boundary: string) {
  const fields: Record<string, string> = {}
  const files = new Map<string, Upload>()
  if (!body.trimEnd().endsWith(`--${boundary}--`)) refuse(400, 'Bad Request: the body is cut off')
  for (const part of `\r\n${body}`.split(`\r\n--${boundary}`).slice(1, -1)) {
    const gap = part.indexOf('\r\n\r\n')
    const [, field = '', name] = /name="([^"]*)"(?:; ?filename="?([^"\r]*))?/.exec(part.slice(0, gap)) ?? []
    const content = part.slice(gap + 4)
    if (name) files.set(`attach://${field}`, { name, content })
    else fields[field] = content
  }
  return { args: fields, upload: files.get(fields.document ?? 'attach://document') }
}

export async function startTelegramServer() {
  const news = new EventEmitter().setMaxListeners(0)
  const calls: { method: string; args: Record<string, unknown>; at: number }[] = []
  const sent: Sent[] = []
  const faults: { method: string; fault: Fault }[] = []
  const files = new Map<string, Uint8Array>()
  const state = { webhook: '', nextUpdate: 500, unconfirmed: [] as Update[] }
  let [polls, messages, read] = [0, 0, 0]

  function deliver(args: { chat_id: number | string; message_thread_id?: number }, seen: Omit<Sent, 'chat'>) {
    const id = Number(args.chat_id)
    sent.push({ chat: id, topic: Number(args.message_thread_id) || undefined, ...seen })
    return {
      message_id: ++messages,
      date: 0,
      from: BOT,
      chat: { id, type: 'private' as const, first_name: '' },
    }
  }

  const handlers: Handlers = {
    getMe: () => BOT,
    getWebhookInfo: () => ({
      url: state.webhook,
      has_custom_certificate: false,
      pending_update_count: state.unconfirmed.length,
    }),
    deleteWebhook() {
      state.webhook = ''
      return true
    },
    /** As in Telegram, it is the earlier of two polls that gets the 409. */
    async getUpdates({ offset = 0, limit = 100, timeout = 0 }, gone) {
      const mine = ++polls
      const over = AbortSignal.any([gone, AbortSignal.timeout(timeout * 1000)])
      if (!state.webhook) state.unconfirmed = state.unconfirmed.filter(({ update_id }) => update_id >= offset)
      news.emit('news')
      for (;;) {
        if (state.webhook) refuse(409, "Conflict: can't use getUpdates method while webhook is active")
        if (mine !== polls) refuse(409, 'Conflict: terminated by other getUpdates request')
        const due = state.unconfirmed.filter(({ update_id }) => update_id >= offset)
        if (due.length > 0 || !timeout || over.aborted) return due.slice(0, limit)
        await once(news, 'news', { signal: over }).catch(() => undefined)
      }
    },
    getFile: ({ file_id }) =>
      files.has(file_id)
        ? { file_id, file_unique_id: file_id, file_path: `documents/${file_id}` }
        : refuse(400, 'Bad Request: invalid file_id'),
    sendMessage(args) {
      if (!args.text.isWellFormed()) refuse(400, 'Bad Request: strings must be encoded in UTF-8')
      const seen = args.parse_mode === 'HTML' ? parseHtml(args.text) : { text: args.text, entities: [] }
      if (!seen.text.trim()) refuse(400, 'Bad Request: message text is empty')
      if (seen.text.length > 4096) refuse(400, 'Bad Request: message is too long')
      return { ...deliver(args, seen), ...seen }
    },
    sendDocument(args, _gone, file) {
      if (!file?.content) return refuse(400, 'Bad Request: there is no document in the request')
      const document = { file_id: 'sent', file_unique_id: 'sent', file_name: file.name }
      return { ...deliver(args, { text: args.caption ?? '', entities: [], file }), document }
    },
    sendChatAction: () => true,
    setMyCommands: ({ commands }) =>
      commands.every(({ command, description }) => /^[a-z0-9_]{1,32}$/.test(command) && description) ||
      refuse(400, 'Bad Request: BOT_COMMAND_INVALID'),
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const answer = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    const gone = new AbortController()
    response.on('close', () => gone.abort())
    try {
      const body = String(await buffer(request))
      const [, isFile, token, method = ''] = /^(\/file)?\/bot([^/]+)\/(.+)$/.exec(request.url ?? '') ?? []
      if (token !== BOT_TOKEN) refuse(token ? 401 : 404, token ? 'Unauthorized' : 'Not Found')
      if (isFile) return response.end(files.get(method.replace('documents/', '')) ?? refuse(404, 'Not Found'))
      const boundary = /boundary=(.+)/.exec(request.headers['content-type'] ?? '')?.[1]
      const { args, upload } = boundary ? parseMultipart(body, boundary) : { args: JSON.parse(body || '{}') }
      calls.push({ method, args, at: Date.now() })

      const index = faults.findIndex((planned) => planned.method === method)
      const fault = index < 0 ? undefined : faults.splice(index, 1)[0]?.fault
      if (fault === 'drop') return response.destroy()
      if (typeof fault === 'object') return answer(fault.error_code, { ok: false, ...fault })
      const result = await (Reflect.get(handlers, method) ?? refuse(404, 'Not Found'))(
        args,
        gone.signal,
        upload,
      )
      return fault === 'hang' || answer(200, { ok: true, result })
    } catch (error) {
      const code = error instanceof Error && typeof error.cause === 'number' ? error.cause : 400
      return answer(code, {
        ok: false,
        error_code: code,
        description: error instanceof Error && error.message,
      })
    } finally {
      news.emit('news')
    }
  }

  const server = createServer((request, response) => void handle(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`

  async function until(isDone: () => unknown): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    while (!isDone()) {
      if (signal.aborted) throw new Error(`It never came. Unread: ${JSON.stringify(sent.slice(read))}`)
      await once(news, 'news', { signal }).catch(() => undefined)
    }
  }

  /** A person writes to the bot: the owner, in their private chat, unless `more` says otherwise. */
  function write(text?: string, more: Partial<Written> = {}): Update {
    const from = more.from ?? person(OWNER)
    const chat = { id: from.id, type: 'private' as const, first_name: from.first_name }
    const message = { message_id: ++messages, date: Math.floor(Date.now() / 1000), from, chat, text, ...more }
    const update = { update_id: state.nextUpdate++, message }
    state.unconfirmed.push(update)
    news.emit('news')
    return update
  }

  /** The bot's next message that has not been read yet. */
  async function next(): Promise<Sent | undefined> {
    await until(() => sent.length > read)
    return sent[read++]
  }

  return {
    url,
    bot: BOT,
    /** For .env. */
    env: `TELEGRAM_BOT_TOKEN=${BOT_TOKEN}\nTELEGRAM_ALLOWED_USERS=${OWNER}\n`,
    /** For config.yaml, in Hermes's form, so that `talaria:` stays free. */
    config: `platforms:\n  telegram:\n    extra:\n      base_url: ${url}/bot\n`,
    state,
    calls,
    sent,
    until,
    write,
    next,
    /** Writes, and gives the text of the next message. */
    async ask(text?: string, more?: Partial<Written>): Promise<string | undefined> {
      write(text, more)
      return (await next())?.text
    },
    /** Keeps a file, and gives what a message says of it. */
    upload(file_name: string, content: Uint8Array | string): NonNullable<Message['document']> {
      const file_id = `file${files.size}`
      files.set(file_id, Buffer.from(content))
      return { file_id, file_unique_id: file_id, file_name, file_size: Buffer.byteLength(content) }
    },
    /** Spoils the next call of a method. */
    fail: (method: Method, fault: Fault) => void faults.push({ method, fault }),
    async close(): Promise<void> {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

export const person = (id: number, more: Partial<User> = {}): User => ({
  id,
  is_bot: false,
  first_name: `Person ${id}`,
  ...more,
})
