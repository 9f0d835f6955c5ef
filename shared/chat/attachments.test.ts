import { expect, test } from 'vitest'
import { readAttachment } from './attachments.ts'

const read = (bytes, name = 'file.txt') => readAttachment(new File([bytes], name))
const utf16 = (text) => Buffer.from(text, 'utf16le')
const SAVED = 'name,city\r\nZoé,서울 🙂\r\n'

test.each([
  ['UTF-8', Buffer.from(SAVED)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${SAVED}`)],
  ['UTF-16 LE', utf16(`\uFEFF${SAVED}`)],
  ['UTF-16 BE', utf16(`\uFEFF${SAVED}`).swap16()],
  ['UTF-16 without a BOM', utf16(SAVED)],
])('%s reads like a clean file', async (_, bytes) => {
  expect(await read(bytes)).toEqual({ kind: 'text', name: 'file.txt', text: 'name,city\nZoé,서울 🙂\n' })
})

test('an image is known by its bytes, whatever its name, and arrives whole', async () => {
  const bytes = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(100_001, 'abc\xfe', 'latin1')])
  expect(await read(bytes, 'photo.png')).toEqual({
    kind: 'image',
    name: 'photo.png',
    mediaType: 'image/jpeg',
    data: bytes.toString('base64'),
  })
})

test.each([
  ['binary', Buffer.from('PK\x03\x04\0\0\0\0')],
  ['binary', Buffer.from([0x7f, 0xe9, 0, 0, 1])],
  ['binary', Buffer.from('%PDF-1.4\n')],
  ['legacy', Buffer.from('café au lait', 'latin1')],
  ['tooLarge', Buffer.alloc(20_000_001, 'a')],
])('a file is refused by name as %s', async (reason, bytes) => {
  expect(await read(bytes)).toEqual({ kind: 'refused', name: 'file.txt', reason })
})

test('a file of exactly 20 MB is taken', async () => {
  expect((await read(Buffer.alloc(20_000_000, 'a'))).kind).toBe('text')
})
