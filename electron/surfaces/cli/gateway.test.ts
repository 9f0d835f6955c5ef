import { expect, onTestFinished, test, vi } from 'vitest'
import { apiHome, chunksOf, gatewayOn, inSession, refusal } from '#testing/api.ts'
import { chatHome, never } from '#testing/chat.ts'
import { API_KEY, apiClient, apiEnv, startGateway } from '#testing/gateway.ts'

test('SIGTERM ends open calls with an error, and stores what was said', async () => {
  const { create, model, gateway, stored } = await apiHome()
  model.reply({ text: 'Streamed so far', hold: never }, { text: 'Gathered', hold: never })
  const stream = await create('One', { stream: true }, inSession('streamed'))
  const whole = refusal(create('Two', {}, inSession('whole')))
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), { timeout: 20_000 })
  // Both replies have been read by the time that a later call is answered.
  await create('Three')

  const [ended, error] = await Promise.all([gateway.stop(), refusal(chunksOf(stream))])
  expect(ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('api: stopped') })
  expect(error).toMatchObject({ code: 'stopped' })
  expect(await whole).toMatchObject({ status: 503, code: 'stopped' })
  expect(await stored('streamed')).toEqual(['user: One', 'assistant: Streamed so far'])
  expect(await stored('whole')).toEqual(['user: Two', 'assistant: Gathered'])
})

test('a changed key takes effect without a restart, also after a bad one', async () => {
  const { gateway, write } = await apiHome()
  write({ '.env': apiEnv('short') })
  await gateway.waitFor('api: error: API_SERVER_KEY has fewer than 16 characters')
  const apiKey = 'another-key-for-tests'
  write({ '.env': `\uFEFF${apiEnv(apiKey).replaceAll('\n', '\r\n')}` })
  const url = await gateway.running('api', 2)
  expect(await refusal(apiClient(url).models.list())).toMatchObject({ status: 401 })
  expect((await apiClient(url, { apiKey }).models.list()).data).toHaveLength(1)
  expect(await gateway.stop()).toMatchObject({ code: 0 })
})

test('it exits with 1 and the cause if the API cannot start', async () => {
  const home = await chatHome()
  const { port } = new URL(home.model.url)
  for (const [env, cause] of [
    [apiEnv(''), 'The API has no key'],
    [apiEnv('fifteen-letters'), 'fewer than 16 characters'],
    [apiEnv('${A_VARIABLE_THAT_IS_NOT_SET}'), 'the name of a variable'],
    [`${apiEnv()}API_SERVER_PORT=eighty\n`, '“eighty”, which is not a port'],
    [`${apiEnv()}API_SERVER_PORT=${port}\n`, `Port ${port} on 127.0.0.1 is in use`],
  ]) {
    home.write({ '.env': env })
    expect(await gatewayOn(home).finished).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause ?? ''),
    })
  }
})

test('a key alone does not turn the API on', async () => {
  const home = await chatHome(
    { '.env': `API_SERVER_PORT=0\nAPI_SERVER_KEY=${API_KEY}\n` },
    { config: 'talaria:\n  curator:\n    enabled: true\n' },
  )
  const gateway = gatewayOn(home)
  // The curator is the last to start.
  await gateway.running('curator')
  const { code, stdout, stderr } = await gateway.stop()
  expect(code).toBe(0)
  expect(stdout + stderr).not.toContain('api:')
})

test('its profile cannot be renamed until it has gone, even by a kill', async () => {
  const home = await chatHome({ 'profiles/work/.env': '' })
  const gateway = startGateway(home, { args: ['-p', 'work'] })
  onTestFinished(async () => {
    await gateway.stop()
  })
  await gateway.running('cron')
  const rename = () => home.cli(['profile', 'rename', 'work', 'job'])
  expect(await rename()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`as process ${gateway.child.pid}`),
  })
  await gateway.stop('SIGKILL')
  expect(await rename()).toMatchObject({ code: 0 })
})
