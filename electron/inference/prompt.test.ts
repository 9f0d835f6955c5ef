import { expect, test } from 'vitest'
import { repairArguments } from '#core/models/reply/arguments.ts'
import { defineTools, TOOLS } from '#core/tools/registry.ts'
import { configOf } from '#shared/config'
import { historyOf } from './prompt.ts'
import { functionsOf, withNulls } from './schemas.ts'

const tools = defineTools(TOOLS, {
  memoryTargets: ['user'],
  settings: { config: configOf({}), env: {} },
  isBuiltIn: true,
  unlistedServers: [],
})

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
  expect(repairArguments(written, {})).toEqual(input)
})

const call = (id) => ({ type: 'call', id, name: 'skill_view', input: { name: id } })
const result = (id) => ({ role: 'tool', callId: id, output: `{"of":"${id}"}` })

test('the steps of a turn become one reply, each call with its own result', () => {
  const history = historyOf({
    system: 'System',
    tools,
    entries: [
      { role: 'user', images: [{}], text: 'Go' },
      { role: 'assistant', parts: [{ type: 'text', text: 'Looking' }, call('a'), call('b')] },
      result('b'),
      result('a'),
      { role: 'assistant', parts: [call('c')] },
      result('c'),
    ],
  })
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
