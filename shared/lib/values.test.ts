import { expect, test } from 'vitest'
import { namesOf, valueAt } from './values.ts'

test.each([
  [
    [' a ', 'a', null, 12],
    ['a', '12'],
  ],
  ['a', ['a']],
  [`['a', "b"]`, ['a', 'b']],
  ['[]', []],
])('the names in %j', (value, names) => {
  expect(namesOf(value)).toEqual(names)
})

test('a path never reaches the prototype', () => {
  expect(valueAt({}, ['constructor'])).toBeUndefined()
})
