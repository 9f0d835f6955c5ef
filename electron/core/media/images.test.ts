import { randomBytes } from 'node:crypto'
import { Transformer } from '@napi-rs/image'
import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'

const noise = (width, height) => Transformer.fromRgbaPixels(randomBytes(width * height * 4), width, height)
const plain = (width, height) =>
  Transformer.fromRgbaPixels(Buffer.alloc(width * height * 4, 200), width, height)

/** As a phone saves an upright photo: on its side, with a note to turn it. */
function onItsSide(jpeg) {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)])
}

async function sent(bytes, mediaType) {
  const home = await chatHome({}, { protocol: 'anthropic' })
  const attachments = [{ kind: 'image', name: 'photo', mediaType, data: bytes.toString('base64') }]
  const { status, messages } = await home.say('Look', { attachments })
  const { source } = home.model.requests[0].body.messages[0].content[0]
  expect([status, messages[0].attachments[0].data === source.data]).toEqual(['done', true])
  const image = Buffer.from(source.data, 'base64')
  const { width, height, format } = await new Transformer(image).metadata()
  expect(source.media_type).toBe(`image/${format}`)
  return { width, height, format, isSame: image.equals(bytes) }
}

test('a photo of over 15 MB is turned upright and scaled down, and is stored as it is sent', async () => {
  const photo = onItsSide(await noise(4000, 3000).jpeg(85))
  expect(photo.length).toBeGreaterThan(15e6)
  expect(await sent(photo, 'image/jpeg')).toMatchObject({ width: 1500, height: 2000, format: 'jpeg' })
})

test('a long screenshot stays a PNG, a heavy one does not, and a small one is untouched', async () => {
  expect(await sent(await plain(900, 9000).png(), 'image/png')).toMatchObject({
    width: 200,
    height: 2000,
    format: 'png',
  })
  expect(await sent(await noise(1200, 1000).png(), 'image/png')).toMatchObject({
    width: 1200,
    format: 'jpeg',
  })
  expect((await sent(await plain(800, 600).png(), 'image/png')).isSame).toBe(true)
})
