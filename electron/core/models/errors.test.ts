import { describe, expect, test } from 'vitest'
import { listSessions } from '#core/sessions/summaries.ts'
import { ALL_PROTOCOLS, chatHome } from '#testing/chat.ts'
import { scriptedModel } from '#testing/fixtures.ts'

const KEY = 'sk-very-secret-key'
const config = `  api_key: ${KEY}\n  default_headers:\n    X-Gateway-Token: gateway-secret\nagent:\n  api_max_retries: 1\n`

describe.each(ALL_PROTOCOLS)('%s', (protocol) => {
  test.each([
    [{ status: 401, text: `Bad key ${KEY}` }, 'keyRejected', /model\.api_key.*Bad key \[key\].*valid key/],
    [{ status: 403, text: 'Bad token gateway-secret' }, 'keyRejected', /Bad token \[key\]/],
    [{ status: 429, text: 'Slow down' }, 'rateLimited', /Slow down.*Wait a moment/],
    [{ status: 429, headers: { 'retry-after': '7' } }, 'rateLimitedFor', /Wait 7 s/],
    [{ status: 429, text: 'Rate limit reached. Raise it at /account/billing' }, 'rateLimited', /Wait/],
    [{ status: 429, text: 'You exceeded your current quota' }, 'outOfCredit', /billing page/],
    [{ status: 400, text: 'API key not valid' }, 'keyRejected', /valid key/],
    [{ status: 429, text: 'You exceeded your current quota. Please retry in 9s' }, 'rateLimited', /Wait/],
    [
      { status: 403, text: 'Country, region, or territory not supported' },
      'accessDenied',
      /region.*your region/,
    ],
    [
      { status: 400, text: 'Your credit balance is too low to access the API' },
      'outOfCredit',
      /too low.*billing page/,
    ],
    [
      {
        status: 400,
        body: JSON.stringify({
          error: {
            message: 'Provider returned error',
            metadata: { provider_name: 'Acme', raw: '{"error":{"message":"Tools are off"}}' },
          },
        }),
      },
      'requestRefused',
      /Acme: Tools are off/,
    ],
    [{ status: 404 }, 'modelNotFound', /“scripted”/],
    [{ status: 400, text: 'prompt is too long' }, 'contextFull', /new session/],
    [
      { status: 400, body: '{"object":"error","message":"maximum context length is 8192"}' },
      'contextFull',
      /8192/,
    ],
    [{ status: 503, body: 'Loading the model' }, 'serverError', /Loading the model/],
    [
      { headers: { 'content-type': 'text/html' }, raw: (response) => response.write('<html>') },
      'notModelServer',
      /web page/,
    ],
  ])('%j gives its cause and next step, and a retry needs no retyping', async (reply, code, said) => {
    const home = await chatHome({}, { protocol, config })
    home.model.reply(reply)
    const turn = await home.say('My long question')
    expect(turn).toMatchObject({ status: 'failed', problem: { code } })
    expect(`${turn.problem.message} ${turn.problem.fix}`).toMatch(said)
    expect(JSON.stringify(turn) + home.read('talaria/sessions.db')).not.toMatch(/very-secret|gateway-secret/)

    expect((await home.say(undefined, { resume: turn.id })).status).toBe('done')
    expect(home.model.requests[1].raw).toBe(home.model.requests[0].raw)
  })

  test('an unreachable server is named, and the message is stored', async () => {
    const home = await chatHome({}, { protocol })
    await home.model.close()
    const { problem, messages } = await home.say('My long question')
    expect(problem).toMatchObject({ code: 'unreachable', message: expect.stringContaining('ECONNREFUSED') })
    expect(messages[0].text).toBe('My long question')
  })

  test('a redirect is not followed', async () => {
    const [home, other] = [await chatHome({}, { protocol, config }), await scriptedModel()]
    home.model.reply({ status: 307, headers: { location: `${other.url}/messages` } })
    expect((await home.say('Hi')).problem.code).toBe('redirected')
    expect(other.requests).toEqual([])
  })
})

test('a stand-in key does not garble the cause', async () => {
  const home = await chatHome({}, { config: '  api_key: x\n' })
  home.model.reply({ status: 400, text: 'context length exceeded' })
  expect((await home.say('Hi')).problem.code).toBe('contextFull')
})

test('a broken config.yaml is refused with its line, before the text is taken', async () => {
  const home = await chatHome({ 'config.yaml': 'a: 1\na: 2\n' })
  await expect(home.begin('Hi')).rejects.toMatchObject({
    problem: {
      code: 'configSyntax',
      path: home.path('config.yaml'),
      line: 2,
      fix: expect.stringMatching(/\w/),
    },
  })
  expect(await listSessions(home.profile)).toEqual([])
})
