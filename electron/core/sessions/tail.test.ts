import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { run, writing } from '#testing/release-notes.ts'
import { skillText } from '#testing/scratch.ts'
import { appendMessage, listMessages } from './store.ts'
import { readPage, readTail } from './tail.ts'

test('pages lead back to the start, and the plan and rules of unread turns come along', async () => {
  const home = await chatHome({
    'skills/ship/SKILL.md': skillText('ship'),
    'skills/ship/assets/rules.yaml': '- {name: No force, never_run: "git push -f*"}',
  })
  const todos = [{ id: '1', content: 'Tag it', status: 'pending' }]
  home.model.reply({ calls: [{ name: 'todo', input: { todos } }] })
  const { id } = await home.say('/ship it')
  for (let at = 0; at < 120; at++) await appendMessage(home.profile, id, { role: 'user', text: `${at}` }, at)

  let { messages, earlier } = await readTail(home.profile, id)
  expect(messages).toHaveLength(50)
  expect(earlier).toMatchObject({ todos, rules: [{ skill: 'ship', rules: [{ name: 'No force' }] }] })
  const sizes = []
  while (earlier.count > 0) {
    const page = await readPage(home.profile, id, messages[0].id)
    sizes.push(page.messages.length)
    ;[messages, earlier] = [[...page.messages, ...messages], page.earlier]
  }
  expect(sizes).toEqual([50, 24])
  expect(messages).toEqual(await listMessages(home.profile, id))
})

test('so do the files that their tools and commands changed', async () => {
  const home = await chatHome({}, { config: 'approvals: {mode: "off"}\n' })
  home.model.reply(run('echo One > first.txt'), writing('Two', 'second.txt'))
  const { id } = await home.say('Write')
  for (let at = 0; at < 60; at++) await appendMessage(home.profile, id, { role: 'user', text: `${at}` }, at)
  expect((await readTail(home.profile, id)).earlier.changed).toEqual([
    home.path('workspace/first.txt'),
    home.path('workspace/second.txt'),
  ])
})
