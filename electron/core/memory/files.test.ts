import { chmodSync, readFileSync, symlinkSync } from 'node:fs'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { percentFull } from '#shared/memory/entries.ts'
import {
  add,
  asAgent,
  asUser,
  codeOf,
  joined,
  limitOf,
  MEMORY,
  memoryOf,
  memoryStep,
  replace,
  rewrite,
} from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import vectors from '#testing/fixtures/memory.json' with { type: 'json' }
import { dropRoot, startCore } from '#testing/processes.ts'
import { findConversions } from './convert.ts'

describe('results recorded from Hermes', () => {
  test.each(vectors.reads)('read: $name', async ({ file, entries, chars }) => {
    expect(await memoryOf(scratchHome({ [MEMORY]: file }))).toMatchObject({ entries, chars })
  })

  test.each(vectors.writes)('write: $name', async ({ file, limit, call, success, fileAfter }) => {
    const home = scratchHome({ [MEMORY]: file, ...limitOf(limit) })
    const { status } = await asAgent(home, memoryStep(call.operations ?? [call]))
    expect([status !== 'refused', home.read(MEMORY)]).toEqual([success, fileAfter])
  })
})

describe('a draft saved over outside changes', () => {
  test.each([
    ['A B', 'A2 B', 'A B C', 'A2 B C'],
    ['A B', 'A B2', 'A2 B', 'A2 B2'],
    ['A B C', 'A B C2', 'A B2 C', 'A B2 C2'],
    ['A B', 'A B D', 'A', 'A D'],
    ['A B', 'A B D', 'A B C', 'A B C D'],
    ['A B', 'B A', 'A B C', 'B C A'],
    ['A B', 'A2 B', 'A2 B', 'A2 B'],
  ])('%s, saved as %s over %s, gives %s', async (...texts) => {
    const [base, mine, theirs, merged] = texts.map((text) => text.split(' '))
    const home = scratchHome({ [MEMORY]: joined(...theirs) })
    await asUser(home, rewrite(base, mine))
    expect(home.read(MEMORY)).toBe(joined(...merged))
  })

  test('conflicts where both changed one entry, or the order', async () => {
    const home = scratchHome({ [MEMORY]: joined('A3', 'C', 'B', 'D') })
    expect(await codeOf(asUser(home, rewrite(['A', 'B'], ['A2', 'B'])))).toBe('entryChanged')
    expect(await codeOf(asUser(home, rewrite(['B', 'C', 'D'], ['D', 'B', 'C'])))).toBe('orderChanged')
    expect(home.read(MEMORY)).toBe(joined('A3', 'C', 'B', 'D'))
  })

  test('is stored and counted in canonical form', async () => {
    const home = scratchHome()
    const { usage } = await asUser(home, rewrite([], [' A ', '', 'B\r\nb', 'A']))
    expect([home.read(MEMORY), usage[0].after]).toEqual([joined('A', 'B\nb'), 7])
  })
})

describe('a file that cannot be read is not empty', () => {
  test.each([
    [0o200, 'fileUnreadable'],
    [0o400, 'fileUnwritable'],
  ])('mode %i gives %s', async (mode, code) => {
    const home = scratchHome({ [MEMORY]: 'A' })
    chmodSync(home.path(MEMORY), mode)
    const child = startCore(home, `${dropRoot(home)} console.log(await codeOf(asUser(home, add('D'))))`)
    expect(await child.line()).toBe(code)
    chmodSync(home.path(MEMORY), 0o600)
    expect(home.read(MEMORY)).toBe('A')
  })

  test('a folder linked to a drive that is not mounted', async () => {
    const home = scratchHome()
    symlinkSync(home.path('unmounted'), home.path('memories'))
    expect((await memoryOf(home)).problem?.code).toBe('danglingLink')
    expect(await codeOf(asUser(home, add('D')))).toBe('danglingLink')
  })

  test('over 1 MiB', async () => {
    const home = scratchHome({ [MEMORY]: 'a'.repeat(2 ** 20 + 1) })
    await expect(asUser(home, add('D'))).rejects.toThrow('limit of 1 MiB')
  })

  test.each([
    ['cp949', joined('금액 단위는 원이다', '짧은 답변을 선호')],
    ['windows-1252', joined('Réponses courtes', 'Déploiement à midi')],
    ['shift_jis', joined('短い返事がいいです', 'テストを先に書く')],
    ['windows-1251', joined('Короткие ответы', 'Сначала тесты')],
  ])('in %s it is refused, and the right reading is offered first', async (encoding, text) => {
    const bytes = iconv.encode(text, encoding)
    const home = scratchHome({ [MEMORY]: bytes })
    expect(await codeOf(asUser(home, add('D')))).toBe('legacyEncoding')
    expect(readFileSync(home.path(MEMORY))).toEqual(bytes)
    expect(findConversions(bytes)[0]).toEqual({ encoding, text })
  })
})

test.each([
  ['utf8', false, undefined],
  ['utf8', true, undefined],
  ['utf16le', true, 'utf16'],
  ['utf16be', true, 'utf16'],
  ['utf16le', false, 'utf16'],
])('%s with CRLF, BOM %s, reads like the clean file', async (encoding, addBOM, warning) => {
  const bytes = iconv.encode('A\r\n§\r\nB', encoding, { addBOM })
  const home = scratchHome({ [MEMORY]: bytes })
  const file = await memoryOf(home)
  expect([file.entries, file.chars, file.warning?.code]).toEqual([['A', 'B'], 5, warning])
  expect(findConversions(bytes).map(({ text }) => text)).toEqual(warning ? [joined('A', 'B')] : [])
  await asUser(home, add('C'))
  expect(home.read(MEMORY)).toBe(joined('A', 'B', 'C'))
})

test.each([
  ['Lease terms\n§\nrenew in May', 'entrySplits'],
  ['Lease terms\r\n§', 'entrySplits'],
  ['caf\uFFFD', 'textDamaged'],
  ['half \uD83D', 'textDamaged'],
  ['see § 12', 'ok'],
])('adding %j: %s', async (text, code) => {
  expect(await codeOf(asUser(scratchHome(), add(text)))).toBe(code)
})

test.each([
  ['가', 800],
  ['🙂', 2200],
  ['Role: 🧑‍🍳', 1, 9],
])('%s × %i fits', async (text, times, chars = times) => {
  const home = scratchHome()
  expect((await asAgent(home, add(text.repeat(times)))).status).toBe('saved')
  expect((await memoryOf(home)).chars).toBe(chars)
})

test('a raised limit counts', async () => {
  const home = scratchHome({ [MEMORY]: 'a'.repeat(3000), ...limitOf(4000) })
  const { chars, limit } = await memoryOf(home)
  expect(percentFull(chars, limit)).toBe(75)
  expect((await asUser(home, add('B'))).status).toBe('saved')
})

test('a file over its limit may shrink but not grow', async () => {
  const home = scratchHome({ [MEMORY]: joined('a'.repeat(80), 'b'.repeat(70)), ...limitOf(100) })
  await asUser(home, replace('aaa', 'a'.repeat(60)))
  await expect(asUser(home, replace('aaa', 'a'.repeat(61)))).rejects.toThrow('34 over its limit')
  expect(await memoryOf(home)).toMatchObject({ chars: 133, limit: 100 })
})
