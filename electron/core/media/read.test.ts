import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { strToU8, zipSync } from 'fflate'
import { attempt } from '#shared/problems'
import { docxOf, pdfOf, xlsxOf } from '#testing/documents.ts'
import { readAttachment } from './read.ts'

const read = (bytes, name = 'file.txt') => readAttachment(name, bytes)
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
  ['attachmentKind', Buffer.from('PK\x03\x04\0\0\0\0')],
  ['attachmentKind', Buffer.from([0x7f, 0xe9, 0, 0, 1])],
  ['documentUnreadable', Buffer.from('%PDF-1.4\n')],
  ['documentUnreadable', zipSync({ 'word/document.xml': strToU8('<w:document') })],
  ['documentHasNoText', pdfOf([''])],
  ['attachmentTooLarge', Buffer.alloc(20_000_001, 'a')],
])('a file is refused by name as %s', async (code, bytes) => {
  expect(await attempt(() => read(bytes))).toMatchObject({ problem: { code, params: { name: 'file.txt' } } })
})

test('a damaged PDF is refused in the reader’s words', async () => {
  await expect(read(Buffer.from('%PDF-1.4\n'))).rejects.toThrow(/\(Invalid PDF structure/)
})

test.each([
  ['windows-1252', 'Café;Größe\nCrème brûlée;3\n'],
  ['cp949', '이름,가격\n김치찌개,9000\n'],
  ['shift_jis', '名前,値段\nりんごジュース,120\n'],
])('a file in %s reads like a clean one', async (encoding, text) => {
  expect((await read(iconv.encode(text, encoding))).text).toBe(text)
})

test('documents are read as Markdown, whatever they are named', async () => {
  expect((await read(pdfOf(['First page', '서울 보고서']))).text).toBe(
    '## Page 1\n\nFirst page\n\n## Page 2\n\n서울 보고서',
  )
  expect(
    (
      await read(
        docxOf('Q3 report', [
          ['City', 'Sum'],
          ['서울', '3'],
        ]),
      )
    ).text,
  ).toMatch(/Q3 report[^]*\| City \| Sum \|[^]*\| 서울 \| 3 \|/)
  const sheet = (
    await read(
      xlsxOf([
        ['Item', 'Price'],
        ['Tea', 3.5],
        ['Total', { formula: 'SUM(B2)' }],
      ]),
    )
  ).text
  expect(sheet).toMatch(/never calculated.*: 1[^]*Item.*Price[^]*Tea.*3\.5/)
})

test('a file of exactly 20 MB is taken', async () => {
  expect((await read(Buffer.alloc(20_000_000, 'a'))).kind).toBe('text')
})
