import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { approveByName } from '#core/changes/approvals.ts'
import { setPinned } from '#core/features/skill-library/pins.ts'
import { chooseModel, listMessages } from '#core/sessions/store.ts'
import { attempt } from '#shared/problems/problem.ts'
import { ALL_PROTOCOLS, chatHome } from '#testing/chat.ts'
import { testServer, serversConfig } from '#testing/mcp.ts'
import { remember } from '#testing/model-server.ts'
import { asksForSummary, decode, unpaired } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'
import { compressSession, tellSession } from './session-actions.ts'

const work = { source: 'test', signal: new AbortController().signal, onEvent() {} }
const GATED = 'memory:\n  write_approval: true\nskills:\n  write_approval: true\n  auto_load: [tidy]\n'

const words = fc
  .constantFrom('deploy', '배포를 검토', 'déjà vu', '🙂 ok', '<context>', 'a\nb')
  .chain((text) => fc.nat(999).map((number) => `${text} ${number}`))
const action = (name, fields = {}) => fc.record({ name: fc.constant(name), ...fields })
const actions = fc.oneof(
  {
    weight: 8,
    arbitrary: action('turn', {
      text: words,
      reply: fc.constantFrom(
        'text',
        'memory',
        'skill',
        'parallel',
        'served',
        'interleaved',
        'stopped',
        'refusal',
        'cutOff',
      ),
    }),
  },
  {
    weight: 3,
    arbitrary: action('edit', {
      text: words,
      file: fc.constantFrom(
        'SOUL.md',
        'memories/MEMORY.md',
        'memories/USER.md',
        'workspace/AGENTS.md',
        'skills/tidy/SKILL.md',
        'skills/new/SKILL.md',
      ),
    }),
  },
  { weight: 3, arbitrary: action('provider', { protocol: fc.constantFrom(...ALL_PROTOCOLS) }) },
  action('model', { model: fc.constantFrom('small', 'claude-opus-5-5', 'gemini-3-pro', 'gpt-5.4') }),
  {
    weight: 3,
    arbitrary: action('server', { tools: fc.constantFrom('', 'look', 'note look added', 'crash') }),
  },
  action('approve'),
  action('pin', { pinned: fc.boolean() }),
  action('compress'),
  action('tell'),
  action('resend', { text: words }),
  action('clock', { hours: fc.integer({ min: -30, max: 60 }) }),
  action('restart', { text: words }),
)

const view = { name: 'skill_view', input: { name: 'tidy' } }
const patch = (text) => ({
  name: 'skill_manage',
  input: {
    operations: [{ name: 'tidy', action: 'write_file', file_path: 'references/a.md', file_content: text }],
  },
})
const REPLIES = {
  text: (text) => [{ text, reasoning: 'Thinking.' }],
  memory: (text) => [{ reasoning: 'Worth keeping.', calls: [remember(text)] }, { text }],
  skill: (text) => [{ text, calls: [patch(text)] }, { text }],
  parallel: (text) => [{ calls: [view, remember(text, 'user'), view] }, { text }],
  interleaved: (text) => [
    {
      parts: [
        { reasoning: 'First.' },
        { text },
        { call: view },
        { reasoning: 'Second.' },
        { text },
        { call: view },
      ],
    },
    { text, reasoning: 'Third.' },
  ],
  served: (text) => [
    { calls: ['look', 'crash', 'added'].map((tool) => ({ name: `mcp__kit__${tool}`, input: { text } })) },
    { text },
  ],
  stopped: () => [{ reasoning: 'Looking.', calls: [view] }],
  refusal: () => [{ status: 400 }],
  cutOff: (text) => [{ text, cutOff: true }],
}

/** Without ids, which Gemini may go without, and with a reply's text in one piece, as another model is sent it. */
function conversationOf(request) {
  const replies = []
  for (const { role, text, call, name, input } of decode(request).steps) {
    const isReply = role === 'assistant' || call !== undefined
    if (!isReply) replies.push(text)
    else if (typeof replies.at(-1) !== 'object') replies.push({ texts: '', calls: [] })
    if (role === 'assistant') replies.at(-1).texts += text.replace(/\s/g, '')
    if (call !== undefined) replies.at(-1).calls.push({ name, input })
  }
  return replies
}

async function play(sequence) {
  let now = Date.UTC(2031, 0, 5, 12)
  const home = await chatHome(
    {
      'skills/tidy/SKILL.md': skillText('tidy'),
      'memories/MEMORY.md': 'Uses pnpm',
      'tools.txt': 'look crash',
    },
    { config: GATED, host: { now: () => now } },
  )
  const { model, profile } = home
  const config = GATED + serversConfig({ kit: testServer(home) })
  home.configure(config)
  const { id: resume } = await home.say('Hello')
  /** The requests that may start afresh: the first after a compression or a resend. */
  const fresh = new Set()

  let provider = 'custom'
  const steps = {
    turn({ text, reply }) {
      model.reply(...REPLIES[reply](text))
      const stop = new AbortController()
      const onEvent = ({ type }) => reply === 'stopped' && type === 'tool-start' && stop.abort()
      return home.say(text, { resume, signal: stop.signal, onEvent })
    },
    edit: ({ file, text }) =>
      home.write({ [file]: file.startsWith('skills') ? skillText(file.split('/')[1], text) : text }),
    async provider({ protocol }) {
      provider = protocol === 'gemini' ? 'gemini' : 'custom'
      home.write({ 'config.yaml': model.configFor(protocol) + config })
      await chooseModel(profile, resume, undefined)
    },
    model: (step) => chooseModel(profile, resume, { provider, model: step.model }),
    server: ({ tools }) => home.write({ 'tools.txt': tools }),
    approve: () =>
      Promise.all(['memory', 'skills'].map((subsystem) => approveByName(profile, subsystem, 'all'))),
    pin: ({ pinned }) => setPinned(profile, 'tidy', pinned),
    tell: () => attempt(() => tellSession(profile, resume, work)),
    clock: ({ hours }) => (now += hours * 3_600_000),
    restart: async ({ text }) =>
      expect((await home.cli(['chat', '-q', text, '--resume', resume])).code).toBe(0),
    async compress() {
      if ((await attempt(() => compressSession(profile, resume, work))).ok) fresh.add(model.requests.length)
    },
    async resend({ text }) {
      fresh.add(model.requests.length)
      const replaces = (await listMessages(profile, resume)).findLast(({ role }) => role === 'user')?.id
      await home.say(text, { resume, replaces })
    },
  }
  for (const step of [...sequence, { name: 'turn', text: 'Last', reply: 'text' }])
    await steps[step.name](step)
  await home.runtime.dispose()
  expect(model.refusals).toEqual([])
  expect(model.requests[0].raw).toContain('mcp__kit__look')
  return { requests: model.requests, fresh }
}

for (const [share, tags] of [
  [0.05, []],
  [0.5, ['long']],
] as const)
  test(
    `whatever happens, no server refuses, the prefix never changes and each request extends the one before (${share} of the runs)`,
    { tags: [...tags], timeout: 600_000 },
    async () => {
      const property = fc.asyncProperty(
        fc.array(actions, { minLength: 8, maxLength: 20 }),
        async (sequence) => {
          const { requests, fresh } = await play(sequence)
          const first = decode(requests[0])
          let previous = conversationOf(requests[0])
          for (const [index, request] of requests.entries()) {
            const { system, tools, steps } = decode(request)
            expect(system).toBe(first.system)
            const firstThere = requests.find(({ protocol }) => protocol === request.protocol)
            expect(JSON.stringify(tools)).toBe(JSON.stringify(decode(firstThere).tools))
            // Anthropic's protocol is sent an empty `required` where the others have none.
            expect(tools).toMatchObject(first.tools)
            expect(unpaired(steps)).toEqual([])
            if (asksForSummary(request)) continue
            const expected = fresh.has(index) ? [] : previous
            previous = conversationOf(request)
            expect(previous.slice(0, expected.length)).toEqual(expected)
          }
        },
      )
      // A run is a whole session with real processes, so there are fewer of them than elsewhere.
      await fc.assert(property, { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) * share) })
    },
  )
