import { expect, test } from 'vitest'
import { chatHome, hostedHome, watchTurn } from '#testing/chat.ts'

const attach = (data) => ({ attachments: [{ kind: 'image', name: 'a.png', mediaType: 'image/png', data }] })
const imagesSent = ({ model }) => model.requests.map(({ raw }) => raw.match(/(?<=base64,)\w+/g)?.join() ?? '')
const REFUSAL = { status: 400, text: 'This model does not support image input' }

test.each([
  [400, REFUSAL.text],
  [400, 'unknown variant `image_url`, expected `text`'],
  [404, 'No endpoints found that support image input'],
  [413, 'Request Entity Too Large'],
  [500, 'image input is not supported'],
])('after HTTP %i “%s” the session goes on without the image', async (status, text) => {
  const home = await chatHome()
  const warnings: string[] = []
  const onEvent = (event) => event.type === 'warning' && warnings.push(event.problem.code)
  home.model.reply({ status, text })
  const { id: resume, status: ending } = await home.say('Look', { ...attach('AAAA'), onEvent })
  await home.say('Next', { resume, onEvent })
  await home.say('And you?', { resume, model: { model: 'sighted' } })

  expect([ending, warnings, imagesSent(home)]).toEqual(['done', ['imageRefused'], ['AAAA', '', '', 'AAAA']])
  const [, resent, next] = home.model.requests.map(({ body }) => body.messages)
  expect(resent[1].content).toContain('an image that you could not be sent')
  expect(next.slice(0, resent.length)).toEqual(resent)
})

test('one bad image costs neither an earlier nor a later one, until the model refuses those too', async () => {
  const home = await chatHome()
  const { id: resume } = await home.say('One', attach('AAAA'))
  home.model.reply(REFUSAL)
  await home.say('Two', { resume, ...attach('BBBB') })
  await home.say('Three', { resume, ...attach('CCCC') })
  home.model.reply(REFUSAL)
  await home.say('Four', { resume })
  await home.say('Five', { resume })
  expect(imagesSent(home)).toEqual(['AAAA', 'AAAA,BBBB', 'AAAA', 'AAAA,CCCC', 'AAAA,CCCC', '', ''])
})

test('a missing model is not taken for a refused image because of its name', async () => {
  const home = await chatHome()
  home.model.reply({ status: 404, text: 'model "llama-vision" not found' })
  const { problem } = await home.say('Look', { ...attach('AAAA'), model: { model: 'llama-vision' } })
  expect([problem.code, home.model.requests.length]).toEqual(['modelNotFound', 1])
})

test('a model that the catalogue knows to read no images is sent none, and the user is told once', async () => {
  const home = await hostedHome({ provider: 'deepseek', default: 'deepseek-v4-pro' }, 'DEEPSEEK_API_KEY=k')
  const first = await watchTurn(home, 'Look', attach('AAAA'))
  const second = await watchTurn(home, 'Next', { resume: first.id })
  expect([first.warned, second.warned, imagesSent(home)]).toEqual([['imagesNotRead'], [], ['', '']])
})
