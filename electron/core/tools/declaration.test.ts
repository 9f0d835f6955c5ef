import { expect, test } from 'vitest'
import { z } from 'zod'
import { sha256 } from '#core/platform'
import { phrase } from '#shared/problems'
import { EFFECTS } from '#shared/tools'
import { chatHome } from '#testing/chat.ts'
import { arrivedTools, TOOLS } from './registry.ts'
import { SessionRuntime } from './runtime.ts'
import { defineTool } from './tool.ts'

const SURFACES = ['cli', 'window', 'tui', 'api', 'telegram', 'cron', 'check']
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

/** A runtime with one more tool, and the inputs that it has run with. */
function withTool(declared) {
  const ran: unknown[] = []
  const runtime = new SessionRuntime()
  const run = async (input) => (ran.push(input), { content: { success: true } })
  const input = z.object({ sides: z.number().optional() })
  arrivedTools(runtime).set(
    'dice',
    defineTool({ name: 'dice', toolset: 'games', description: 'Rolls.', input, run, ...declared }),
  )
  return { runtime, ran }
}
const offered = ({ session }) => session.prefix.tools.map(({ name }) => name)

test('a surface that declares nothing is offered no tool, and can call none', async () => {
  const home = await chatHome()
  expect(offered(await home.say('Hello', { source: 'carrier-pigeon' }))).toEqual([])
  const { id: resume } = await home.say('Begun in the terminal')
  const before = home.snapshot()
  const input = { command: 'touch a', path: 'a', content: 'a', action: 'add', target: 'memory' }
  const request = { source: 'carrier-pigeon', resume, yolo: true, ask: async () => 'once' }
  for (const { name } of TOOLS)
    expect(await home.call(name, input, request), name).toMatchObject({ success: false, refused: true })
  expect(home.snapshot()).toEqual(before)
})

test.each([[[]], [['teleport']], [['knowledge', 'teleport']]])(
  'a tool with the effects %j is offered nowhere, and runs nowhere',
  async (effects) => {
    const home = await chatHome({}, { config: 'talaria: {api: {tools: on}, telegram: {tools: on}}\n' })
    const { runtime, ran } = withTool({ effects })
    for (const source of SURFACES) {
      home.model.reply({ calls: [{ name: 'dice', input: {} }] })
      const turn = await home.say('Roll', { source, runtime, yolo: true })
      expect(offered(turn), source).not.toContain('dice')
      expect(turn.toolReplies, source).toMatchObject([{ success: false, refused: true }])
    }
    expect(ran).toEqual([])
  },
)

test.each(EFFECTS)(
  'a new tool with the effect %s reaches a remote surface only if it is knowledge',
  async (effect) => {
    const home = await chatHome()
    const { runtime } = withTool({ effects: [effect] })
    for (const source of ['api', 'telegram'])
      expect(offered(await home.say('Hello', { source, runtime })).includes('dice')).toBe(
        effect === 'knowledge',
      )
    expect(offered(await home.say('Hello', { runtime }))).toContain('dice')
  },
)

test('a tool that arrives at run time has its schema derived, its input checked, and its alias', async () => {
  const home = await chatHome()
  const { runtime, ran } = withTool({ effects: ['read'], aliases: ['roll'] })
  expect((await home.say('Hello', { runtime })).session.prefix.tools.at(-1)).toEqual({
    name: 'dice',
    description: 'Rolls.',
    parameters: { type: 'object', properties: { sides: { type: 'number' } } },
  })
  expect(await home.call('roll', { sides: 6 }, { runtime })).toEqual({ success: true })
  expect((await home.call('dice', { sides: 'many' }, { runtime })).error).toContain('sides')
  expect(ran).toEqual([{ sides: 6 }])
})

test('the model gets content and images, and the screen gets details and progress', async () => {
  const home = await chatHome()
  const status = phrase('commandSkillHint')
  const { runtime } = withTool({
    effects: ['read'],
    async run(_, { progress }) {
      progress({ status })
      const images = [{ mediaType: 'image/png', data: PIXEL }]
      return { content: { success: true, face: 4 }, images, details: { note: 'For the screen' } }
    },
  })
  const events: object[] = []
  home.model.reply({ calls: [{ name: 'dice', input: {} }] })
  const { messages } = await home.say('Roll', { runtime, onEvent: (event) => events.push(event) })
  expect(events).toContainEqual({ type: 'tool-progress', callId: expect.any(String), progress: { status } })
  expect(messages.find(({ role }) => role === 'tool').details).toEqual({ note: 'For the screen' })
  const { raw } = home.model.requests.at(-1)
  expect(raw).toContain(PIXEL)
  expect(raw).toContain('face')
  expect(raw).not.toContain('For the screen')
})

test('the derived schemas keep their bytes, so that a provider keeps its cache across an update', async () => {
  const { tools } = (await (await chatHome()).say('Hello')).session.prefix
  expect(Object.fromEntries(tools.map((tool) => [tool.name, sha256(JSON.stringify(tool)).slice(0, 8)])))
    .toMatchInlineSnapshot(`
      {
        "clarify": "b539b434",
        "cronjob": "1000c6d0",
        "delegate_task": "686611de",
        "memory": "a043d131",
        "patch": "ca5e0175",
        "process": "00a92151",
        "read_file": "c90e119e",
        "search_files": "53bc4eee",
        "session_search": "9ed59c71",
        "skill_manage": "4b8744d8",
        "skill_view": "c51dca59",
        "skills_list": "9847333d",
        "terminal": "604f1891",
        "todo": "29a362ac",
        "vision_analyze": "817294df",
        "web_extract": "4b83ab98",
        "write_file": "30ca820f",
      }
    `)
})
