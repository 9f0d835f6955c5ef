// The client that the MCP conformance suite runs: the built command line, with a scripted model and a user who signs in.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { Conversation } from '#core/conversation'
import { profileAt } from '#core/config'
import { createHost } from '#core/create-host.ts'
import { serversConfig } from './mcp.ts'
import { startModelServer } from './model-server.ts'
import { createScratch, projectDir } from './scratch.ts'

const MAX_SIGN_INS = 2

const { client_id, client_secret } = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')
const oauth = {
  client_id,
  client_secret,
  client_metadata_url: 'https://conformance-test.local/client-metadata.json',
}
const model = await startModelServer()
const home = createScratch({
  'config.yaml': model.config + serversConfig({ suite: { url: process.argv.at(-1), oauth } }),
})
Object.assign(process.env, home.env)

async function signIn() {
  const child = spawn(
    process.execPath,
    [join(projectDir, 'bin/talaria.js'), 'mcp', 'login', 'suite', '--no-browser'],
    { env: home.env },
  )
  child.stderr.setEncoding('utf8').on('data', (text) => {
    const page = /^http\S+/m.exec(text)?.[0]
    if (page) void fetch(page)
    process.stderr.write(text)
  })
  await once(child, 'close')
}

/** Calls every tool, and resolves to whether the server wanted a sign-in. */
async function callTools() {
  model.reply(({ body }) => ({
    text: 'Calling.',
    calls: body.tools
      .filter((tool) => tool.function.name.startsWith('mcp__'))
      .map((tool) => ({ name: tool.function.name, input: { a: 2, b: 3 } })),
  }))
  const told = []
  const onEvent = (event) => told.push(event)
  await using chat = new Conversation(profileAt(createHost(), 'default'), {
    source: 'tui',
    yolo: true,
    ask: async () => ({ values: {} }),
    onEvent,
  })
  const turn = await chat.send({ text: 'Go.' })
  await turn.ended
  return JSON.stringify([turn.warnings, told]).includes('talaria mcp login')
}

for (let signIns = 0; (await callTools()) && signIns < MAX_SIGN_INS; signIns++) await signIn()
await model.close()
home.remove()
