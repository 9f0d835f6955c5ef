// A pin holds, and the gate stands, wherever the agent runs.
import { apiClient, apiEnv } from '#testing/gateway.ts'
import { skillText } from '#testing/scratch.ts'
import { startTelegramServer } from '#testing/telegram-server.ts'
import { startTerminal } from '#testing/terminal.ts'
import { expect, test } from './support/app.ts'
import { dunst, takeNotifications } from './support/desktop.ts'
import { noteTray, shownInTray } from './support/tray.ts'

const PINNED = skillText('house-style', 'Write «ça», 가 and 🙂.  \r\n\tThen stop. ${HERMES_SESSION_ID}')
const ENABLED = 'talaria: {cron: {enabled: on}, api: {enabled: on}, telegram: {enabled: on}}\n'

/** Each sends one message in a new session. The last three are run by the window. */
const SURFACES = {
  async window({ window }) {
    await window.page.keyboard.press('ControlOrMeta+n')
    await window.say('Go')
  },
  cli: ({ home }) => home.cli(['chat', '-q', 'Go']),
  async tui({ home, answer }) {
    const terminal = startTerminal(home, ['chat'])
    await terminal.idle()
    terminal.send('Go')
    await terminal.shows(answer).finally(terminal.close)
  },
  async cron({ home }) {
    expect(await home.cli(['cron', 'add', new Date(Date.now() + 3000).toISOString(), 'Go'])).toMatchObject({
      code: 0,
    })
  },
  async api({ window }) {
    const status = () =>
      window.page.evaluate(() => globalThis.talaria.call('gateway.status', { profile: 'default' }))
    await expect.poll(async () => (await status()).value.api.status).toBe('running')
    const messages = [
      { role: 'system', content: 'The caller’s own rules.' },
      { role: 'user', content: 'Go' },
    ]
    await apiClient((await status()).value.api.address).chat.completions.create({
      model: 'talaria',
      messages,
    })
  },
  async telegram({ telegram, answer }) {
    telegram.write('/new')
    telegram.write('Go')
    await telegram.until(() => telegram.sent.some(({ text }) => text?.includes(answer)))
  },
}

test(
  'every surface sends the same pinned bytes, obeys ignore-rules, and queues a skill write that the tray announces',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    test.setTimeout(240_000)
    const telegram = await startTelegramServer()
    const env = apiEnv() + telegram.env
    home.write({
      'config.yaml': `${model.config}${telegram.config}${ENABLED}skills: {auto_load: [house-style], write_approval: on}\n`,
      '.env': env,
      'SOUL.md': 'You are the soul.',
      'memories/MEMORY.md': 'A remembered fact',
      'skills/house-style/SKILL.md': PINNED,
    })
    const window = await launch()
    await noteTray(window.app)

    /** Resolves to the first request of the turn. */
    async function send(surface, answer, ...earlier) {
      const first = model.requests.length
      model.reply(...earlier, { text: answer })
      await SURFACES[surface]({ home, window, telegram, answer })
      await expect.poll(() => model.requests.length).toBe(first + earlier.length + 1)
      return model.requests[first]
    }

    const systems = new Set()
    for (const [index, surface] of Object.keys(SURFACES).entries()) {
      await test.step(surface, async () => {
        await takeNotifications()
        const name = `from-${surface}`
        const create = {
          name: 'skill_manage',
          input: { operations: [{ action: 'create', name, content: skillText(name) }] },
        }
        const { system } = await send(surface, `Done on ${surface}`, { calls: [create] })
        systems.add(system)
        expect(system).toContain(PINNED.replace('\r', ''))
        expect([home.has(`skills/${name}`), home.list('pending/skills').length]).toEqual([false, index + 1])
        await expect.poll(async () => (await shownInTray(window.app)).icon).toBe(`${index + 1}.png`)
        const announced = []
        await expect
          .poll(async () => {
            if ((await dunst('count', 'displayed')) !== '0') announced.push(...(await takeNotifications()))
            return announced.map(({ body }) => body).join()
          })
          .toContain(name)
      })
    }
    expect(systems.size).toBe(1)

    home.write({ '.env': `${env}HERMES_IGNORE_RULES=1\n` })
    for (const surface of Object.keys(SURFACES)) {
      await test.step(`${surface}, ignoring the rules`, async () => {
        const { system, body } = await send(surface, `Plain on ${surface}`)
        const tools = body.tools.map((tool) => tool.function.name)
        expect(system).toContain('- house-style: About house-style.')
        expect(system).not.toMatch(/Then stop|the soul|remembered fact/)
        expect([tools.includes('memory'), tools.includes('terminal')]).toEqual([
          false,
          !['api', 'telegram'].includes(surface),
        ])
      })
    }
    const sources = (await home.cli(['session', 'list', '--json'])).json().map(({ source }) => source)
    expect(sources.toReversed()).toEqual([...Object.keys(SURFACES), ...Object.keys(SURFACES)])
    await window.app.close()
    await telegram.close()
  },
)
