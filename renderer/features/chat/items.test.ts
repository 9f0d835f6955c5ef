import { expect, test } from 'vitest'
import { indexOfTarget, isUnanswered, itemsOf } from './items.ts'

const usage = { input: 100, output: 5, cacheRead: 60, cacheWrite: 0 }
const user = { role: 'user', text: 'Go' }
const answer = { role: 'assistant', text: 'Done', calls: [], stop: 'done', usage }
const calling = { ...answer, text: '', stop: 'tools', calls: [{ id: 'c' }] }
const result = { role: 'tool', callId: 'c' }
const note = { role: 'note', kind: 'summary', text: 'So far' }
const stored = (...messages) => messages.map((message, index) => ({ ...message, id: index + 1 }))
const kinds = (messages, running) =>
  itemsOf(messages, running)
    .map(({ kind }) => kind)
    .join(' ')

test('a summary between steps leaves the turn whole, and one after it follows its tokens', () => {
  const messages = stored(user, calling, result, note, answer, note)
  const items = itemsOf(messages, false)
  expect(kinds(messages, false)).toBe('user reply note reply receipts turn note tail')
  expect(items[5]).toMatchObject({ usage: { input: 200, cacheRead: 120 }, isLast: true })
  expect(isUnanswered(messages.at(-1))).toBe(false)
  expect(['c', 3, 4, 99].map((sought) => indexOfTarget(items, sought))).toEqual([1, 1, 2, -1])
})

test('a turn has its tokens once it has ended, also while the session is being compressed', () => {
  expect(kinds(stored(user, calling, result), true)).toBe('user reply tail receipts')
  expect(kinds(stored(user, answer), true)).toBe('user reply turn tail')
})

test('a review follows the turn that it saw, and is found by its calls', () => {
  const messages = stored(user, calling, result, answer, user, answer, note)
  const reviews = [4, 6, 99].map((upTo) => ({ id: upTo, upTo, callIds: [`review_${upTo}_0`] }))
  const items = itemsOf(messages, false, reviews)
  expect(items.map(({ kind }) => kind).join(' ')).toBe(
    'user reply reply receipts turn review user reply turn review note tail',
  )
  expect(['review_4_0', 'review_6_0', 'review_99_0', 4].map((id) => indexOfTarget(items, id))).toEqual([
    5, 9, -1, 2,
  ])
})
