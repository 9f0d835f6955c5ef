import { withUserAgentSuffix as theirs } from '@ai-sdk/provider-utils'
import { expect, test } from 'vitest'
import { withUserAgentSuffix } from './user-agent.js'

test.each([
  [undefined],
  [{ Authorization: 'Bearer k', 'X-Gone': undefined, 'X-Empty': '' }],
  [{ 'User-Agent': 'mine/1', 'x-team': ' block scalar\n', 'X-Team-Id': 7 }],
  [{ 'X-Key': 'first', 'x-key': 'last' }],
  [[['Accept', 'text/event-stream']]],
  [new Headers({ 'Content-Type': 'application/json' })],
])('%j becomes what the library makes of it', (headers) => {
  expect(withUserAgentSuffix(headers, 'sdk/1', '', 'node/24')).toEqual(
    theirs(headers, 'sdk/1', '', 'node/24'),
  )
})
