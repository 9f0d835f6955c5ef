import { expect, test } from 'vitest'
import { phrase } from '#shared/problems/problem.ts'
import { completeCommand, isCommand, readCommand, readModelArgument } from './commands.ts'

const skills = [
  ...['release-notes', 'model-eval', 'new', 'memory', 'two words', 'ops/notes'].map((ref) => ({
    ref,
    description: '',
  })),
  { ref: 'notes-off', description: '', blocked: phrase('skillDisabled') },
]
const names = (typed) => completeCommand(typed, skills).map(({ name }) => name)

test.each([
  ['/re', ['/retry', '/release-notes']],
  ['/Note', ['/release-notes', '/ops/notes']],
  ['/model', ['/model', '/model-eval']],
  ['/ne', ['/new']],
  ['/two', []],
  ['/release-notes', []],
])('%s completes to what can be called', (typed, expected) => {
  expect(names(typed)).toEqual(expected)
})

test('a skill call is a message, and a command with words it does not take is refused', () => {
  expect(['/release-notes v2', '/newer', '/new', '/help'].map((text) => isCommand(text))).toEqual([
    false,
    false,
    true,
    true,
  ])
  expect(() => readCommand('/new idea')).toThrow('Use: /new')
  expect(readCommand('/model ALL').argument).toBe('ALL')
})

test('a model keeps its colons and slashes', () => {
  expect(readModelArgument('qwen/qwen3:free')).toEqual({ model: 'qwen/qwen3:free' })
  expect(readModelArgument('a --provider custom:b')).toEqual({ model: 'a', provider: 'custom:b' })
  for (const wrong of ['a b', '--provider', 'a --provider'])
    expect(() => readModelArgument(wrong)).toThrow('Use: /model')
})
