import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { scriptedModel } from '#testing/fixtures.ts'
import { compressSession } from './session-actions.ts'

/** Compresses a new session. Resolves to the codes of the warnings. */
async function compressWith(home, auxiliary, ...replies) {
  home.configure(`  api_key: main-key\nauxiliary: ${JSON.stringify({ compression: auxiliary })}\n`)
  const { id } = await home.say('First')
  home.model.reply(...replies)
  const warnings: string[] = []
  await compressSession(home.profile, id, {
    source: 'test',
    signal: new AbortController().signal,
    onEvent: (event) => event.type === 'warning' && warnings.push(event.problem.code),
  })
  return warnings
}
const sentTo = ({ requests }) => requests.map(({ body, headers }) => [body.model, headers.authorization])
const MAIN = ['scripted', 'Bearer main-key']

test.each([
  ['own-key', 'Bearer own-key'],
  ['${NOT_SET}', undefined],
  ['', undefined],
])('the summary goes to its own server, and with api_key %j gets no other', async (api_key, header) => {
  const [home, other] = [await chatHome(), await scriptedModel()]
  expect(await compressWith(home, { model: 'small', base_url: other.url, api_key })).toEqual([])
  expect([sentTo(home.model), sentTo(other)]).toEqual([[MAIN], [['small', header]]])
})

test('the main server gets its own key, and not one that names no server', async () => {
  const home = await chatHome()
  await compressWith(home, { model: 'small', base_url: home.model.url })
  await compressWith(home, { model: 'small', api_key: 'stray' })
  const small = ['small', 'Bearer main-key']
  expect(sentTo(home.model)).toEqual([MAIN, small, MAIN, small])
})

test.each([
  ['is not found', { model: 'gone' }, [{ status: 404 }]],
  ['has a provider that cannot be used', { model: 'small', provider: 'nous' }, []],
])('the session’s model stands in for one that %s', async (_, auxiliary, replies) => {
  const home = await chatHome()
  expect(await compressWith(home, auxiliary, ...replies)).toEqual(['summaryModelFailed'])
  expect(sentTo(home.model).slice(1 + replies.length)).toEqual([MAIN])
})
