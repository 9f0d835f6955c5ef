// A scratch home that talks to a scripted model.
import { beginTurn } from '#core/agent/turn.ts'
import { listMessages } from '#core/sessions/store.ts'
import { scratchHome, scriptedModel } from './fixtures.ts'

/** Those whose requests have `messages`. Gemini's have `contents`. */
export const PROTOCOLS = ['openai', 'anthropic']
export const ALL_PROTOCOLS = [...PROTOCOLS, 'gemini']

/** `config` goes after the model's block; indented, it adds to that block. */
export async function chatHome(files = {}, { config = '', protocol = 'openai', host = {} } = {}) {
  const model = await scriptedModel()
  const modelConfig = model.configFor(protocol)
  const home = scratchHome({ 'config.yaml': modelConfig + config, ...files }, host)

  const begin = (text, request = {}) =>
    beginTurn(home.profile, {
      source: 'test',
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

export const never = new Promise(() => undefined)
