import { expect, test } from 'vitest'
import { TOOLS } from '#core/tools/registry.ts'
import { chatHome, PROTOCOLS } from '#testing/chat.ts'

test.each(PROTOCOLS)('guidance and all ten tools take at most 9,000 characters over %s', async (protocol) => {
  const home = await chatHome({}, { protocol })
  await home.say('Hi')
  const [{ system, body }] = home.model.requests
  expect(system.length + JSON.stringify(body.tools).length).toBeLessThanOrEqual(9000)
  expect(body.tools.map((tool) => (tool.function ?? tool).name)).toEqual(TOOLS.map(({ name }) => name))
})
