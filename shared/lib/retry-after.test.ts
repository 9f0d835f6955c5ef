import { expect, test } from 'vitest'
import { retryAfterSeconds } from './retry-after.ts'

test.each([
  ['120', 120],
  ['1.5', 1.5],
  ['Tue, 01 Jan 2030 00:00:30 GMT', 30],
  ['Mon, 31 Dec 2029 00:00:00 GMT', 0],
  ['soon', undefined],
  ['', undefined],
  [null, undefined],
])('Retry-After: %s asks for %s seconds', (header, seconds) => {
  expect(retryAfterSeconds(header, Date.parse('2030-01-01T00:00:00Z'))).toBe(seconds)
})
