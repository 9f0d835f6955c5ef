// An MCP server on stdio whose tools are named in a file, which it reads anew for each request. With none, it dies.
import { appendFileSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const [file] = process.argv.slice(2)
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const HINTS = { look: { readOnlyHint: true }, wipe: { destructiveHint: true } }
let isInitialized = false

appendFileSync(`${file}.starts`, `${process.pid}\n`)
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line)
  const names = readFileSync(file, 'utf8').split(/\s+/).filter(Boolean)
  if (names.length === 0 || params?.name === 'crash') {
    console.error('Out of order')
    process.exit(1)
  }
  if (method === 'notifications/initialized') isInitialized = true
  if (id === undefined || params?.name === 'hang') continue

  if (method === 'initialize')
    send({
      id,
      result: {
        protocolVersion: params.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'test', version: '1' },
      },
    })
  else if (!isInitialized) send({ id, error: { code: -32_600, message: 'Not initialized' } })
  else if (method === 'tools/list') {
    const inputSchema = { type: 'object', properties: { text: { type: 'string' } } }
    send({
      id,
      result: {
        tools: names.map((name) => ({
          name,
          description: `Does ${name}.`,
          inputSchema,
          annotations: HINTS[name],
        })),
      },
    })
  } else if (names.includes(params?.name)) {
    const text =
      params.name === 'env'
        ? JSON.stringify(process.env)
        : `${params.name} got ${JSON.stringify(params.arguments)}`
    send({ id, result: { content: [{ type: 'text', text }] } })
  } else send({ id, error: { code: -32_602, message: `Unknown tool: ${params?.name}` } })
}
