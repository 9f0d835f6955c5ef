import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listReceipts } from '#core/changes/inbox.ts'
import { getSession } from '#core/sessions/store.ts'
import { chatHome } from '#testing/chat.ts'
import { findEdit, setEditState } from './file-edits.ts'

test('the model is told once that its edit was reverted', async () => {
  const home = await chatHome({ 'workspace/a.txt': 'old' })
  home.model.reply({
    calls: [{ id: 'edit', name: 'patch', input: { path: 'a.txt', old_string: 'old', new_string: 'new' } }],
  })
  const { id: resume } = await home.say('Edit it')
  await home.say('Still there', { resume })
  await setEditState(home.profile, await findEdit(home.profile, resume, 'edit'), 'reverted')
  await home.say('Reverted', { resume })
  const { messages } = await home.say('Later', { resume })
  const contexts = messages.flatMap((message) => (message.role === 'user' ? [message.context] : []))
  expect(contexts.slice(1)).toEqual([
    undefined,
    `Your edit to ${home.path('workspace', 'a.txt')} (edit) has been reverted.`,
    undefined,
  ])
})

test('a working folder inside the profile moves with it; one outside stays', async () => {
  const home = await chatHome()
  const [inside, outside] = [await home.say('Here'), await home.say('There', { cwd: home.userHome })]
  const moved = { ...home.profile, dir: join(home.base, 'moved') }
  renameSync(home.dir, moved.dir)
  expect((await getSession(moved, inside.id)).cwd).toBe(join(moved.dir, 'workspace'))
  expect((await getSession(moved, outside.id)).cwd).toBe(home.userHome)
})

test('a malformed write gets a receipt too, on every surface', async () => {
  const home = await chatHome()
  home.model.reply({
    calls: [
      { name: 'memory', input: '{"action": ' },
      { name: 'skill_manage', input: { operations: 3 } },
      { name: 'skill_view', input: {} },
    ],
  })
  const { stderr } = await home.cli(['chat', '-q', 'Save it'])
  expect(stderr).toMatch(/refused \[default\].*not a JSON object/)
  expect(await listReceipts(home.profile)).toMatchObject([
    { subsystem: 'memory', status: 'refused', problem: { code: 'callMalformed' } },
    { subsystem: 'skills', status: 'refused', problem: { code: 'fieldInvalid' } },
  ])
})

test('the agent cannot give itself --yolo', async () => {
  const home = await chatHome()
  const { code, stderr } = await home.cli(['chat', '-q', 'Go', '--yolo'], { env: { TALARIA_AGENT: '1' } })
  expect([code, home.model.requests]).toEqual([1, []])
  expect(stderr).toContain('The agent may not')
})
