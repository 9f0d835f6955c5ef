import { afterEach, expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { tinyModel } from '#testing/tiny-model.ts'
import { saveModel } from '../setup.ts'
import { modelStatus } from '../status.ts'
import { engine } from './engine-process.ts'
import { chooseBuiltIn, leaveBuiltIn } from './use.ts'

const URL = 'http://box.test/v1'
const HERMES = 'model: {provider: nous, default: theirs}\n'
const OWN = `${HERMES}talaria:\n  model: # mine\n    default: big # the good one\n    provider: custom\n    base_url: ${URL}\n    api_key: secret\n  max_turns: 9\n`
afterEach(() => engine.forget())

async function onBuiltIn(config) {
  const home = scratchHome({
    'config.yaml': config,
    '../user/.local/share/talaria/models/tiny.gguf': tinyModel(),
  })
  await chooseBuiltIn(home.profile, 'tiny')
  await chooseBuiltIn(home.profile, 'tiny.gguf')
  const status = async () => modelStatus(await loadSettings(home.profile))
  expect(await status()).toMatchObject({ provider: 'builtin', model: 'tiny.gguf' })
  return { ...home, status }
}

test.each([OWN, `${HERMES}talaria: {model: big}\n`])(
  'the user’s own choice comes back byte for byte: %j',
  async (config) => {
    const home = await onBuiltIn(config)
    await leaveBuiltIn(home.profile)
    expect(home.read('config.yaml')).toBe(config)
  },
)

test('saving a server’s model edits the choice that was set aside, and brings it back', async () => {
  const home = await onBuiltIn(OWN)
  await saveModel(home.profile, { provider: 'custom', baseUrl: URL, model: 'small', key: '' })
  expect(home.read('config.yaml')).toBe(OWN.replace('big', 'small'))
})

test('a choice that was set aside and forgotten is not overwritten', async () => {
  const home = await onBuiltIn(`${OWN}  previous_model: forgotten\n`)
  await leaveBuiltIn(home.profile)
  expect(await home.status()).toMatchObject({ model: 'big', hasKey: true })
  expect(home.read('config.yaml')).toContain('previous_model_2: forgotten')
})
