import { expect, test } from 'vitest'
import { TOOLS } from '#core/tools/registry.ts'
import { chatHome, PROTOCOLS } from '#testing/chat.ts'

test.each(PROTOCOLS)(
  'guidance and every built-in tool take at most 14,000 characters over %s',
  async (protocol) => {
    const config = 'mcp_servers: {later: {command: none, lazy: true}}\n'
    const home = await chatHome({ '.env': 'SEARXNG_URL=http://127.0.0.1:1\n' }, { protocol, config })
    await home.say('Hi')
    const [{ system, body }] = home.model.requests
    expect(system.length + JSON.stringify(body.tools).length).toBeLessThanOrEqual(14_000)
    expect(body.tools.map((tool) => (tool.function ?? tool).name)).toEqual(TOOLS.map(({ name }) => name))
  },
)

test('a tool that cannot work is left out of a new prefix', async () => {
  const names = async (source) =>
    (await (await chatHome()).say('Hi', { source })).session.prefix.tools.map(({ name }) => name)
  const missing = async (source) => [
    ...new Set(TOOLS.map(({ name }) => name)).difference(new Set(await names(source))),
  ]
  expect(await missing('window')).toEqual(['web_search', 'tool_search', 'tool_call'])
  expect(await missing('cron')).toEqual(['web_search', 'clarify', 'cronjob', 'tool_search', 'tool_call'])
})
