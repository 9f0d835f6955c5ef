import { DatabaseSync } from 'node:sqlite'
import { remember } from '#testing/model-server.ts'
import { expect, test } from './support/app.ts'
import { chatOf, drivenReply, heldReply, seriousInChat } from './support/chat.ts'

const CODE = '// Sum them\nfunction total(rows: Row[]) {\n  return rows.length + 1 || "none"\n}'

test('copy, regenerate, edit, tokens and notes', async ({ home, model, launch }) => {
  home.write({ 'config.yaml': model.config })
  const { app, page, say, button } = await launch()
  const { conversation, enter } = chatOf(page)
  const dialog = page.getByRole('dialog')
  const copied = () => app.evaluate(({ clipboard }) => clipboard.readText())
  const answer = `Use **this**:\n\n\`\`\`ts\n${CODE}\n\`\`\``
  model.reply(
    { text: answer, reasoning: 'Thinking it over' },
    { calls: [remember('Likes tea')], cachedTokens: 800 },
    { text: 'Noted', cachedTokens: 900 },
  )
  await say('First')
  await expect(conversation.locator('.hljs-keyword').first()).toHaveText('function')
  await expect(conversation.getByText('Thinking it over')).toHaveCount(0)
  await conversation.getByText('Reasoning').click()
  await expect(conversation.getByText('Thinking it over')).toBeVisible()
  await button('Copy code').click()
  await expect.poll(copied).toBe(CODE)
  await button('Copy').last().click()
  await expect.poll(copied).toBe(answer)

  await say('Second')
  await button('Session: 3,000 tokens in · 60 out').click()
  await expect(dialog.locator('.usage')).toHaveText([
    '1,000 tokens in, 0 cached · 20 out',
    '2,000 tokens in, 1,700 cached · 40 out',
  ])
  await page.keyboard.press('Escape')

  await test.step('a summary shows its progress, and then as a divider', async () => {
    const summary = heldReply('They asked for a sum.')
    model.reply(summary)
    await enter('/compress')
    await expect(conversation.getByText('Summarising the earlier conversation…')).toBeVisible()
    summary.end()
    await conversation.getByText('Earlier messages were summarised').click()
    await expect(conversation.getByText('They asked for a sum.')).toBeVisible()
    await expect(conversation.locator('.said')).toHaveText(['First', 'Second'])
    await expect(button('Send')).toBeVisible()
    await expect(button('Retry')).toHaveCount(0)
    await page.getByRole('region', { name: 'Command output' }).getByRole('button').click()
    expect(await seriousInChat(page)).toEqual([])
  })

  await test.step('regenerating and editing keep the earlier versions, and the writes', async () => {
    await button('Regenerate').click()
    await expect(dialog).toContainText('already written to files, memory or skills stays')
    model.reply({ text: 'Noted again' })
    await button('Ask again').click()
    await expect(conversation.locator('.markdown')).toHaveText([/^Use this/, 'Noted again'])
    await conversation.getByRole('button', { name: 'Edit' }).first().click()
    await expect(dialog).toContainText('1 later turn are kept')
    await dialog.getByRole('textbox').fill('First, mended')
    model.reply({ text: 'A new start' })
    await page.keyboard.press('Enter')
    await expect(conversation.locator('.said, .markdown')).toHaveText(['First, mended', 'A new start'])
    expect(model.requests.at(-1).body.messages).toHaveLength(2)
    expect(home.read('memories/MEMORY.md')).toBe('Likes tea')

    const said = conversation.locator('.said, .markdown')
    const wordings = page.getByRole('group', { name: 'Versions of this message' })
    const answers = page.getByRole('group', { name: 'Versions of this answer' })
    await expect(wordings).toHaveText('2 / 2')
    await wordings.getByRole('button', { name: 'Previous version' }).click()
    await expect(said).toHaveText(['First', /^Use this/, 'Second', 'Noted again'])
    await answers.getByRole('button', { name: 'Previous version' }).click()
    await expect(said.last()).toHaveText('Noted')
    await expect(answers).toHaveText('1 / 2')
    await expect(answers.getByRole('button', { name: 'Next version' })).toBeFocused()
    await wordings.getByRole('button', { name: 'Next version' }).click()
    await expect(said).toHaveText(['First, mended', 'A new start'])
  })

  await test.step('an update, a warning and a handover', async () => {
    await expect(button('Send')).toBeVisible()
    const [{ id }] = (await home.cli(['session', 'list', '--json'])).json()
    const act = (name) =>
      page.evaluate(
        ([call, sessionId]) => window.talaria.call(call, { profile: 'default', sessionId }),
        [name, id],
      )
    await act('session.tell')
    await conversation.getByText('was told what changed on disk').click()
    await expect(conversation.getByText('Likes tea')).toBeVisible()

    model.reply(
      { status: 400, text: 'This model’s maximum context length is 8192 tokens' },
      { status: 400, text: 'No summary today' },
    )
    await say('Too much')
    await expect(conversation.getByText(/could not be summarised.*No summary today/)).toBeVisible()

    model.reply({ text: 'Where we were' })
    const { value: sessionId } = await act('session.handOver')
    await app.evaluate(
      ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].webContents.send('event:navigate', to),
      { view: 'chat', profile: 'default', sessionId },
    )
    await conversation.getByText('Continued from an earlier session').click()
    await expect(conversation.getByText('Where we were')).toBeVisible()
    await expect(button('Retry')).toHaveCount(0)
    await button('Open the earlier session').click()
    await expect(conversation.getByText('A new start')).toBeVisible()
  })
})

function lengthen(home, turns) {
  const db = new DatabaseSync(home.path('talaria/sessions.db'), { timeout: 5000 })
  const usage = { input: 10, output: 1, cacheRead: 0, cacheWrite: 0 }
  const insert = db.prepare('INSERT INTO messages (session_id, at, body) SELECT id, 0, ? FROM sessions')
  const tall = `c++ **needle**\n\n${'Filler.\n\n'.repeat(80)}c++ needle, [not here](https://example.com/c++needle)`
  db.exec('BEGIN')
  for (let more = 0; more < 20_000; more++) insert.run(JSON.stringify({ role: 'user', text: 'Hello?' }))
  for (let turn = 0; turn < turns; turn++) {
    const text = turn === 300 ? tall : `Answer ${turn}`
    insert.run(JSON.stringify({ role: 'user', text: turn === 3 ? 'C++ Needle?' : `Question ${turn}` }))
    insert.run(JSON.stringify({ role: 'assistant', text, calls: [], model: 'scripted', stop: 'done', usage }))
  }
  db.exec('COMMIT')
  db.close()
}

test(
  'in a long session, find reaches every message and a chunk costs no more',
  { tag: '@long' },
  async ({ home, model, launch }) => {
    home.write({
      'config.yaml': `${model.config}memory:\n  write_approval: true\ncompression:\n  enabled: false\n`,
    })
    model.reply({ calls: [remember('Likes tea')] })
    await home.cli(['chat', '-q', 'The long one'])
    lengthen(home, 600)
    const { page, button } = await launch()
    const { box, conversation, enter } = chatOf(page)
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
    const scriptSeconds = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
        .value

    async function costOfChunks() {
      const reply = drivenReply()
      model.reply(reply)
      await enter('Stream')
      await reply.write('Begun')
      await expect(conversation.getByText('Begun')).toBeVisible()
      const before = await scriptSeconds()
      for (let chunk = 0; chunk < 30; chunk++) {
        await reply.write(` w${chunk}`)
        await page.waitForFunction(
          (word) => document.querySelector('[data-kind=tail]')?.textContent.endsWith(word),
          `w${chunk}`,
        )
      }
      const cost = (await scriptSeconds()) - before
      reply.end()
      await expect(button('Send')).toBeVisible()
      return cost
    }
    const short = await costOfChunks()
    await button('The long one').click()
    await expect(conversation.getByText('Answer 599')).toBeInViewport()
    const long = await costOfChunks()
    expect(long).toBeLessThan(short * 2)

    const position = page.getByRole('search').getByRole('status')
    const marked = () =>
      conversation.evaluate((area) => {
        const [range] = CSS.highlights.get('current-match') ?? []
        const [mark, view] = [range?.getBoundingClientRect(), area.getBoundingClientRect()]
        return mark && mark.top > view.top && mark.bottom < view.bottom && range.endContainer.textContent
      })
    await box.press('ControlOrMeta+f')
    await page.getByRole('textbox', { name: 'Find in chat' }).fill('c++ needle')
    await expect(position).toHaveText('3 of 3')
    await expect.poll(marked).toBe('c++ needle, ')
    await button('Previous match').click()
    await expect.poll(marked).toBe('needle')
    await page.getByRole('textbox', { name: 'Find in chat' }).press('Shift+Enter')
    await expect.poll(marked).toBe('C++ Needle?')
    for (const next of ['2 of 3', '3 of 3', '1 of 3']) {
      await page.keyboard.press('Enter')
      await expect(position).toHaveText(next)
    }
    await page.keyboard.type('x')
    await expect(position).toHaveText('No matches')
    await page.keyboard.press('Escape')
    await expect(box).toBeFocused()
    expect(await page.evaluate(() => CSS.highlights.size)).toBe(0)

    const [{ id }] = (await home.cli(['memory', 'pending', '--json'])).json()
    const sought = conversation.locator('[data-sought=true]')
    await enter(`/memory diff ${id}`)
    await button('Show the message').click()
    await expect(sought).toBeInViewport()
    await sought.hover()
    await page.mouse.wheel(0, 5000)
    await expect(sought).not.toBeInViewport()
    await button('Show the message').click()
    await expect(sought).toBeInViewport()
  },
)
