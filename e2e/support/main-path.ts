import { appendFileSync } from 'node:fs'
import { remember } from '#testing/model-server.ts'
import { expect, test } from './app.ts'
import { dunst, takeNotifications } from './desktop.ts'
import { addSkillLibrary } from './sample-home.ts'

const FACT = 'Deploys go out on Thursdays.'
const EDIT = 'Always end with three open questions.'
const skillFile = (name) => `skills/obra__superpowers/skills/${name}/SKILL.md`

/** The bytes of a request that hold its prefix: the system message, and the tools. */
function prefixBytes({ raw }) {
  return [/\{"role":"system","content":"(?:[^"\\]|\\.)*"\}/.exec(raw)?.[0], /"tools":\[.*\]/s.exec(raw)?.[0]]
}

/** Walked on the checkout's build, and on the packaged app. */
export async function walkMainPath({ home, model, launch }) {
  addSkillLibrary(home)
  const config = `# mine\n${model.config}memory:\n  write_approval: true # ask me\n`
  home.write({ 'config.yaml': config, 'memories/MEMORY.md': 'Uses pnpm', 'SOUL.md': 'You are terse.' })
  await takeNotifications()
  const { page, open, button, gauge, say } = await launch()

  await test.step('pin two skills', async () => {
    await open('Skills')
    for (const name of ['brainstorming', 'writing-plans']) {
      await page.getByRole('searchbox').fill(name)
      await button(`Pin ${name}`).click()
      await expect(button(`Unpin ${name}`)).toBeVisible()
    }
    expect(home.read('config.yaml')).toBe(
      `${config}skills:\n  auto_load:\n    - brainstorming\n    - writing-plans\n`,
    )
  })

  await test.step('the agent saves a fact, which waits', async () => {
    await open('Chat')
    model.reply({ calls: [remember(FACT)] }, { text: 'It **waits** for you.' })
    await say('Remember when we deploy.')
    await expect(page.getByRole('region', { name: 'Conversation' }).locator('.markdown strong')).toHaveText(
      'waits',
    )
    expect(model.requests[0].system).toMatch(/^You are terse\./)
    for (const name of ['brainstorming', 'writing-plans'])
      expect(model.requests[0].system).toContain(home.read(skillFile(name)))
    expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
    expect(home.list('pending/memory')).toHaveLength(1)
    await expect(gauge('MEMORY.md')).toHaveAttribute('aria-valuenow', '9')
  })

  await test.step('the notification opens its diff, and approving moves the gauge', async () => {
    await expect.poll(() => dunst('count', 'displayed')).toBe('1')
    await dunst('action', '0')
    const detail = page.getByRole('region', { name: 'The waiting write' })
    await expect(detail.locator('ins')).toHaveText(FACT)
    await detail.getByRole('button', { name: 'Approve' }).click()
    await expect(page.getByText('Nothing is waiting')).toBeVisible()
    expect(home.read('memories/MEMORY.md')).toBe(`Uses pnpm\n§\n${FACT}`)
    expect(home.list('pending/memory')).toEqual([])
    await open('Chat')
    await expect(gauge('MEMORY.md')).toHaveAttribute('aria-valuenow', '40')
  })

  await test.step('after a pinned skill is edited, the session sends the same prefix', async () => {
    appendFileSync(home.path(skillFile('brainstorming')), `\n${EDIT}\n`)
    await expect(
      page.getByRole('complementary', { name: 'What this session knows' }).getByRole('listitem'),
    ).toHaveText(['brainstorming'])
    await say('And now?')
    const [first, , later] = model.requests
    expect(prefixBytes(first)).toEqual([
      expect.stringContaining('You are terse.'),
      expect.stringContaining('skill_manage'),
    ])
    expect(prefixBytes(later)).toEqual(prefixBytes(first))
    expect(later.system).not.toContain(FACT)
    expect(later.system).not.toContain(EDIT)
  })

  await test.step('a new session has the fact and the edit', async () => {
    await button('New chat').click()
    await say('Hello again.')
    expect(model.requests).toHaveLength(4)
    expect(model.requests[3].system).toContain(FACT)
    expect(model.requests[3].system).toContain(EDIT)
  })
}
