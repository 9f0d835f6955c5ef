import { expect, test } from 'vitest'
import { brokeOff } from './turn-end.ts'

const reply = (stop, text = '') => ({ role: 'assistant', stop, text, calls: [] })

test.each([
  [{ role: 'user' }, true],
  [{ role: 'tool' }, true],
  [reply('tools', 'One moment.'), true],
  [reply('failed'), true],
  [reply('stopped'), true],
  [reply('length'), true],
  [reply('done'), true],
  [reply('stopped', 'Half'), false],
  [reply('done', 'Whole'), false],
])('a turn that ends on %j broke off: %s', (last, expected) => {
  expect([brokeOff([last]), brokeOff([last, { role: 'note' }])]).toEqual([expected, expected])
})

test.each([
  [['memory'], false],
  [['skill_manage', 'memory'], false],
  [['terminal'], true],
  [['terminal', 'memory'], true],
])('silence after %j broke off: %s', (names, expected) => {
  const steps = names.flatMap((name) => [
    { ...reply('tools'), calls: [{ name }] },
    { role: 'tool', name },
  ])
  expect(brokeOff([{ role: 'user' }, ...steps, reply('done')])).toBe(expected)
})
