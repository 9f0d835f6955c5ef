// Ways in which the file tools once lost or missed something.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { xlsxOf } from '#testing/documents.ts'

test('a file that the user changed after it was read is not overwritten, also after a restart', async () => {
  const home = await chatHome({ 'workspace/a.txt': 'one\n' })
  home.model.reply({ calls: [{ name: 'read_file', input: { path: 'a.txt' } }] })
  const { id: resume } = await home.say('Read')
  await home.runtime.dispose()
  home.write({ 'workspace/a.txt': 'one\nmine\n' })
  const write = () => home.call('write_file', { path: 'a.txt', content: 'two\n' }, { resume })
  expect((await write()).error).toContain('has changed since you read it')
  expect(
    (await home.call('patch', { path: 'a.txt', old_string: 'one', new_string: 'uno' }, { resume })).note,
  ).toContain('Their changes are kept')
  expect((await write()).success).toBe(false)
  await home.call('read_file', { path: 'a.txt' }, { resume })
  expect((await write()).success).toBe(true)
})

test('line numbers that were left in are refused, and a table with ids is not', async () => {
  const home = await chatHome()
  expect(
    (await home.call('write_file', { path: 'a.py', content: '1|import os\n2|\n3|print(1)\n' })).success,
  ).toBe(false)
  expect((await home.call('write_file', { path: 'a.psv', content: 'id|name\n1|Ada\n2|Bo\n' })).success).toBe(
    true,
  )
})

test('a patch shows its lines, and a slip the nearest match', async () => {
  const home = await chatHome({ 'workspace/a.js': 'let a = 1\nconst total = price * count\n' })
  expect(
    (await home.call('patch', { path: 'a.js', old_string: 'const total = price * amount', new_string: '' }))
      .error,
  ).toContain('const total = price * count')
  expect((await home.call('patch', { path: 'a.js', old_string: 'count', new_string: 'n' })).diff).toBe(
    '@@ line 2\n-const total = price * count\n+const total = price * n',
  )
})

test('a search finds what ripgrep finds', async () => {
  const home = await chatHome({
    'workspace/big.log': `${'filler line\n'.repeat(3_500_000)}order 4711\n`,
    'workspace/crash.log': 'a\0\0\0\norder 12\n',
    'workspace/k.txt': '한글날\n이 한글 문서\n',
  })
  expect((await home.call('search_files', { pattern: '[[:digit:]]+' })).matches).toEqual([
    'big.log:3500001: order 4711',
    'crash.log:2: order 12',
  ])
  expect((await home.call('search_files', { pattern: '\\b한글\\b' })).matches).toEqual([
    'k.txt:2: 이 한글 문서',
  ])
  expect((await home.call('search_files', { pattern: 'absent' })).hint).toContain('Not searched')
})

test('UTF-8 with one bad byte is read as UTF-8, and an edit changes no other byte', async () => {
  const around = (word) =>
    Buffer.concat([Buffer.from(`café ${word} 서울\n`), Buffer.from([0xff]), Buffer.from('\ndéjà vu\n')])
  const home = await chatHome({ 'workspace/a.txt': around('old') })
  expect((await home.call('read_file', { path: 'a.txt' })).content).toContain('café old 서울')
  await home.call('patch', { path: 'a.txt', old_string: 'old', new_string: 'né' })
  expect(readFileSync(home.path('workspace/a.txt'))).toEqual(around('né'))
})

test('a spreadsheet is read, and cannot be patched as text', async () => {
  const home = await chatHome({ 'workspace/a.xlsx': xlsxOf([['Tea', 3]]) })
  expect(await home.call('read_file', { path: 'a.xlsx' })).toMatchObject({
    converted_from: 'xlsx',
    content: expect.stringContaining('Tea'),
  })
  expect((await home.call('patch', { path: 'a.xlsx', old_string: 'Tea', new_string: 'Gin' })).success).toBe(
    false,
  )
})
