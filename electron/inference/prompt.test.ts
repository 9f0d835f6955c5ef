import { expect, test } from 'vitest'
import { defineTools } from '#core/tools/registry.ts'
import { historyOf } from './prompt.ts'
import { functionsOf, withNulls, withoutNulls } from './schemas.ts'

const tools = defineTools({ memoryTargets: ['user'] })

test('a tool’s required fields and its choices bind the grammar, and the rest may be null', () => {
  expect(functionsOf(tools).memory.params.properties).toMatchObject({
    target: { enum: ['user'] },
    content: { oneOf: [{ type: 'string' }, { type: 'null' }] },
  })
  const input = { operations: [{ action: 'delete', name: 'a' }] }
  const written = withNulls(input, tools.find(({ name }) => name === 'skill_manage').parameters)
  expect(Object.entries(written.operations[0]).slice(0, 3)).toEqual([
    ['name', 'a'],
    ['action', 'delete'],
    ['content', null],
  ])
  expect(withoutNulls(written)).toEqual(input)
})

const call = (id) => ({ type: 'tool-call', toolCallId: id, toolName: 'skill_view', input: { name: id } })
const result = (id) => ({
  type: 'tool-result',
  toolCallId: id,
  output: { type: 'text', value: `{"of":"${id}"}` },
})

test('the steps of a turn become one reply, each call with its own result', () => {
  const history = historyOf(
    [
      { role: 'system', content: 'System' },
      { role: 'user', content: [{ type: 'file' }, { type: 'text', text: 'Go' }] },
      { role: 'assistant', content: [{ type: 'text', text: 'Looking' }, call('a'), call('b')] },
      { role: 'tool', content: [result('b'), result('a')] },
      { role: 'assistant', content: [call('c')] },
      { role: 'tool', content: [result('c')] },
    ],
    tools,
  )
  expect(history).toMatchObject([
    { type: 'system' },
    { type: 'user', text: expect.stringMatching(/cannot see[^]*Go$/) },
    {
      response: [
        'Looking',
        { result: { of: 'a' }, startsNewChunk: true },
        { result: { of: 'b' }, startsNewChunk: false },
        { params: { name: 'c', file_path: null }, startsNewChunk: true },
      ],
    },
  ])
})
