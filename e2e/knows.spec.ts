import { createHash } from 'node:crypto'
import { decode } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'
import { expect, test } from './support/app.ts'
import { furnish } from './support/sample-home.ts'

test('the inspector shows the exact prefix, and the chip offers two ways past a change', async ({
  home,
  model,
  launch,
}) => {
  furnish(home, model)
  home.write({ 'SOUL.md': 'You are terse.' })
  const { page, say, button } = await launch()
  const dialog = page.getByRole('dialog')
  await say('Hello')

  await test.step('the sections, joined, are what the server got', async () => {
    await button('Inspect the prefix').click()
    const texts: string[] = []
    for (const section of (await dialog.getByRole('listitem').all()).slice(0, -1)) {
      await section.click()
      const text = (await dialog.locator('pre').textContent()) ?? ''
      await expect(dialog).toContainText(createHash('sha256').update(text).digest('hex'))
      texts.push(text)
    }
    expect(texts.join('\n\n')).toBe(model.requests[0].system)
    await dialog.getByRole('button', { name: /^release-notes.*tokens$/ }).click()
    await expect(dialog).toContainText(home.path('skills', 'release-notes', 'SKILL.md'))
    await page.keyboard.press('Escape')
  })

  await test.step('telling the session keeps its prefix', async () => {
    home.write({
      'memories/USER.md': `${home.read('memories/USER.md')}\n§\nMoved to Lyon.`,
      'skills/release-notes/SKILL.md': skillText(
        'release-notes',
        '1. Derive the version.\n2. Run the link checker.',
        'Write release notes.',
      ),
    })
    await button('2 changes since this session began').click()
    await expect(dialog.locator('ins')).toHaveText(['2. Run the link checker.', 'Moved to Lyon.'])
    await button('Tell this session').click()
    await expect(page.getByRole('button', { name: /since this session/ })).toHaveCount(0)
    await say('And now?')
    const [first, second] = model.requests.map(decode)
    expect(second.system).toBe(first.system)
    expect(second.steps.at(-3).text).toMatch(/link checker[^]*Moved to Lyon/)
  })

  await test.step('a new session has today’s files and a summary', async () => {
    home.write({ 'SOUL.md': 'You are warm.' })
    await button('1 change since this session was told').click()
    model.reply({ text: 'We greeted each other.' })
    await button('Continue in a new session').click()
    await expect(dialog).toHaveCount(0)
    await say('Go on')
    const { system, steps } = decode(model.requests.at(-1))
    expect(system).toMatch(/^You are warm\.[^]*Moved to Lyon/)
    expect(steps).toMatchObject([
      { text: expect.stringContaining('We greeted each other.') },
      { role: 'assistant' },
      { text: expect.stringContaining('Go on') },
    ])
  })
})
