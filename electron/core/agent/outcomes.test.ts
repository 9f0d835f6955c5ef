import { expect, test } from 'vitest'
import { approve, approveRevised, reject, takeBack } from '#core/changes/decide.ts'
import { undo } from '#core/changes/history.ts'
import { listReceipts, pendingDetail } from '#core/changes/inbox.ts'
import { partsOf } from '#core/sessions/message-parts.ts'
import { GATED } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { findEdit, setEditState } from './file-edits.ts'

const patch = (id, old_string, new_string) => ({
  id,
  name: 'patch',
  input: { path: 'a.txt', old_string, new_string },
})

async function after(calls, config = '') {
  const home = await chatHome({ 'workspace/a.txt': 'one\n1\n2\n3\ntwo\n' }, { config })
  home.model.reply({ calls })
  const { id } = await home.say('Go')
  async function told() {
    const { messages } = await home.say('And now?', { resume: id })
    return partsOf(messages.findLast(({ role }) => role === 'user')).map(
      ({ kind, text }) => `${kind}: ${text}`,
    )
  }
  return { ...home, id, told }
}

test('the first of two edits is reverted, applied again and reverted again', async () => {
  const { profile, id, told, path } = await after([
    patch('first', 'one', 'ONE'),
    patch('second', 'two', 'TWO'),
  ])
  const edit = `Your edit to ${path('workspace', 'a.txt')} (first) has been`
  for (const [state, news] of [
    ['reverted', `reverted: ${edit} reverted.`],
    ['applied', `reapplied: ${edit} applied again.`],
    ['reverted', `reverted: ${edit} reverted.`],
  ]) {
    await setEditState(profile, await findEdit(profile, id, 'first'), state)
    expect([await told(), await told()]).toEqual([[news], []])
  }
})

test('an edit that the agent took back itself is no news', async () => {
  const { told } = await after([patch('first', 'one', 'ONE'), patch('second', 'ONE', 'one')])
  expect(await told()).toEqual([])
})

test('each decision on a staged write is told once, and its receipt has what was saved', async () => {
  const { profile, told } = await after(
    ['Tea', 'Milk', 'Jam'].map((fact) => remember(fact)),
    GATED,
  )
  const [tea, milk, jam] = (await listReceipts(profile)).map(({ pendingId }) => pendingId)
  expect(await told()).toEqual([])

  const { basis } = (await pendingDetail(profile, 'memory', tea)).preview
  await approveRevised(profile, 'memory', tea, { basis, files: ['Green tea'] })
  const [rejection] = await reject(profile, 'memory', [milk])
  expect((await listReceipts(profile))[0].summary.message).toBe('Add to MEMORY.md: Green tea')
  expect(await told()).toEqual([
    'decision: Your write to MEMORY.md (call_1) was approved, and saved as: Add to MEMORY.md: Green tea',
    'decision: Your write to MEMORY.md (call_2) was rejected by the user. It is not saved.',
  ])

  await takeBack(profile, rejection.id)
  await undo(profile, (await approve(profile, 'memory', jam)).changeId)
  expect(await told()).toEqual([
    expect.stringMatching(/call_2.*waiting/),
    expect.stringMatching(/call_3.*undone/),
  ])
  expect(await told()).toEqual([])
})
