// A scratch home that talks to a scripted model.
import { onTestFinished } from 'vitest'
import { beginTurn } from '#core/agent/turn.ts'
import { listMessages } from '#core/sessions/store.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { scratchHome, scriptedModel } from './fixtures.ts'

/** Those whose requests have `messages`. Gemini's have `contents`, and those of Responses `input`. */
export const PROTOCOLS = ['openai', 'anthropic']
export const ALL_PROTOCOLS = [...PROTOCOLS, 'gemini', 'responses']

/** `config` goes after the model's block; indented, it adds to that block. */
export async function chatHome(files = {}, { config = '', protocol = 'openai', host = {} } = {}) {
  const model = await scriptedModel()
  const modelConfig = model.configFor(protocol)
  const home = scratchHome({ 'config.yaml': modelConfig + config, ...files }, host)

  const runtime = new SessionRuntime()
  onTestFinished(() => runtime.dispose())
  const begin = (text, request = {}) =>
    beginTurn(home.profile, {
      source: 'tui',
      runtime,
      text,
      signal: new AbortController().signal,
      onEvent() {},
      ...request,
    })

  async function say(text, request = {}) {
    const turn = await begin(text, request)
    const result = await turn.run()
    const { session, warnings } = turn
    const messages = await listMessages(home.profile, session.id)
    const toolReplies = messages.flatMap((message) =>
      message.role === 'tool' ? [JSON.parse(message.output)] : [],
    )
    return { ...result, id: session.id, session, warnings, messages, toolReplies }
  }

  return {
    ...home,
    model,
    runtime,
    begin,
    say,
    configure: (more) => home.write({ 'config.yaml': modelConfig + more }),
    /** Has the model make one call, and returns the tool's reply. */
    async call(name, input, request = {}) {
      model.reply({ calls: [{ name, input }] })
      return (await say('Go.', request)).toolReplies.at(-1)
    },
  }
}

/**
 * A home on a hosted provider at its real address. Its requests are turned to the scripted server, and
 * `asked` has the addresses that they were for.
 */
export async function hostedHome(block, dotenv, { config = '', files = {} } = {}) {
  const asked: string[] = []
  function toLoopback(url, init) {
    const { host, pathname, search } = new URL(url)
    asked.push(url)
    const headers = [...new Headers(init.headers), ['x-test-host', host]]
    return fetch(new URL(pathname + search, home.model.url), { ...init, headers })
  }
  const written = { 'config.yaml': `model: ${JSON.stringify(block)}\n${config}`, '.env': dotenv, ...files }
  const home = await chatHome(written, { host: { fetch: toLoopback } })
  return { ...home, asked }
}

/** A turn, with the codes of the warnings that came during it and the text that was shown. */
export async function watchTurn(home, text, request = {}) {
  const warned: string[] = []
  let shown = ''
  function onEvent(event) {
    if (event.type === 'warning') warned.push(event.problem.code)
    if (event.type === 'text') shown += event.text
  }
  return { ...(await home.say(text, { ...request, onEvent })), warned, shown }
}

export const never = new Promise(() => undefined)
