import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { hermesState } from '#testing/hermes-state.ts'

test('a session is found, shown, renamed, exported and deleted', async () => {
  const home = await chatHome({ 'state.db': 'damaged '.repeat(100) })
  const text = '배포 \u001b[2J\n```\n# <img src=x>'
  const { id } = await home.say(text)
  const run = (...args) => home.cli(['session', ...args])

  const found = await run('search', '배포', '--json')
  expect(found.json()).toMatchObject([{ sessionId: id, snippet: expect.stringContaining('배포') }])
  expect(found).toMatchObject({ code: 0, stderr: expect.stringContaining('damaged') })
  expect((await run('show', id)).stdout).toContain('배포 \\u001b[2J\n')
  expect(await run('rename', id, ' ')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('title is empty'),
  })
  await run('rename', id, '<b>Ship</b>')
  const { stdout } = await run('export', id)
  expect(stdout).toContain('# \\<b\\>Ship\\</b\\>\n')
  expect(stdout).toContain(`\n\`\`\`\`text\n${text.replace('\u001b', '\\u001b')}\n\`\`\`\`\n`)
  expect((await run('export', id, '--json')).json().messages).toMatchObject([{ text }, { text: 'OK' }])

  const turn = await home.begin('More', { resume: id })
  expect(await run('delete', id)).toMatchObject({ code: 1, stderr: expect.stringContaining('busy') })
  await turn.run()
  expect((await home.cli(['session', 'delete', id], { env: { TALARIA_AGENT: '1' } })).code).toBe(1)
  expect((await run('delete', id)).code).toBe(0)
  expect((await run('search', '배포', '--json')).json()).toEqual([])
})

test.each(['chat -q Hi --resume', 'session compress'])(
  '“%s” says that a listed conversation is Hermes’s',
  async (line) => {
    const home = await chatHome()
    const { db, add } = hermesState(home.dir)
    add('talk', ['giraffe'])
    db.close()
    const run = (id) => home.cli([...line.split(' '), id])
    expect(await run('talk')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('conversation of Hermes’s'),
    })
    expect((await run('other')).stderr).toContain('has no session other')
  },
)
