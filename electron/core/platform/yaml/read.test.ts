import { expect, test } from 'vitest'
import { parseYaml, YamlError } from './read.ts'

test('reads YAML 1.1, and leaves dates as written', () => {
  expect(parseYaml('a: on\rb: No\nc: 2026-01-02').value).toEqual({ a: true, b: false, c: '2026-01-02' })
})

test.each(['.', 'e5', '1.2.3', '-.', '12e34', '1.0e3', '09', '0:30', '-.5'])('%s is text', (text) => {
  expect(parseYaml(`a: ${text}`).value).toEqual({ a: text })
})

test('numbers are those of Hermes', () => {
  const { value } = parseYaml('[0, -7, 010, 0x1F, 1_000, 1:30, .5, 2., 1.0e-3, -.inf]')
  expect(value).toEqual([0, -7, 8, 31, 1000, 90, 0.5, 2, 0.001, -Infinity])
})

test('a repeated key is an error on its line', () => {
  expect(() => parseYaml('a:\n  b: 1\n  "b": 2\n')).toThrow(expect.objectContaining({ line: 3 }))
})

test('takes 100 aliases and no more', () => {
  const text = (count) => `a: &a 1\nb: [${'*a, '.repeat(count)}]`
  expect(parseYaml(text(100)).value.b).toHaveLength(100)
  expect(() => parseYaml(text(101))).toThrow('limit of 100')
})

test.each([
  ['an alias that holds itself', 'a: &a [*a]'],
  ['deep nesting', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  [
    'aliases that multiply',
    Array.from({ length: 12 }, (_, n) => `k${n}: &k${n} [${(n ? `*k${n - 1},` : '1,').repeat(8)}]`).join(
      '\n',
    ),
  ],
])('%s is a diagnostic', (_, text) => {
  expect(() => parseYaml(text)).toThrow(YamlError)
})

test('many keys cost linear time', () => {
  const text = Array.from({ length: 40_000 }, (_, n) => `key${n}: 1`).join('\n')
  const started = process.cpuUsage()
  parseYaml(text)
  expect(process.cpuUsage(started).user / 1000).toBeLessThan(4000)
})

test('y and n are names, as in Hermes', () => {
  expect(parseYaml('[y, n, Y, no, on]').value).toEqual(['y', 'n', 'Y', false, true])
})
