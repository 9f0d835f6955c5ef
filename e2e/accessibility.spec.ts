import { remember } from '#testing/model-server.ts'
import { expect, test } from './support/app.ts'
import { seriousFindings } from './support/axe.ts'
import { furnish } from './support/sample-home.ts'

test(
  'axe finds nothing serious in any view, light or dark',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    test.slow()
    const { page, open, say, button } = await launch()
    await expect(page.getByRole('heading', { name: 'Connect a model' })).toBeVisible()
    expect(await seriousFindings(page), 'first run').toEqual([])

    home.copyFixture('pending-home')
    furnish(home, model)
    model.reply(
      { calls: [remember('A fact')] },
      { text: '# Done\n\nSee [the docs](https://example.com) and `code`.\n\n```js\nconst a = "b" // c\n```' },
    )
    await say('Hello')
    await expect(button('Approve')).toBeVisible()
    expect(await seriousFindings(page), 'Chat').toEqual([])

    for (const view of await page.getByRole('navigation').locator('button > .clip').allTextContents()) {
      await open(view)
      expect(await seriousFindings(page), view).toEqual([])
    }
    await open('Memory')
    for (const part of ['History', 'Why did it forget?']) {
      await button(part).click()
      expect(await seriousFindings(page), part).toEqual([])
    }
  },
)
