import { chmodSync, linkSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { editState, findEdit, setEditState } from '#core/agent/file-edits.ts'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

const posix = process.platform !== 'win32'
const read = (path, more = {}) => ({ name: 'read_file', input: { path, ...more } })
const write = (path, content = 'new') => ({ name: 'write_file', input: { path, content } })
const patch = (path, old_string, new_string) => ({ name: 'patch', input: { path, old_string, new_string } })
const search = (pattern, more = {}) => ({ name: 'search_files', input: { pattern, ...more } })

function turn(home, calls, request = {}) {
  home.model.reply({ calls })
  return home.say('Go.', request)
}
const replies = async (home, calls, request = {}) => (await turn(home, calls, request)).toolReplies

test('a file is read in numbered pages, however it was saved', async () => {
  const home = await chatHome({
    'workspace/a.txt': '\uFEFFone\r\ntwo\r\nthree\r\n',
    'workspace/fr.csv': Buffer.from('caf\xe9;5 \x80', 'latin1'),
    'workspace/ko.csv': Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]),
    'workspace/wide.txt': `${'x'.repeat(1000)}\n`.repeat(100),
    'workspace/a.bin': Buffer.from([1, 0, 0, 0, 2]),
  })
  const names = ['a.txt', 'fr.csv', 'ko.csv', 'wide.txt', 'a.bin', 'none', '.']
  expect(
    await replies(home, [read('a.txt', { offset: 2, limit: 1 }), ...names.map((name) => read(name))]),
  ).toMatchObject([
    { content: '2|two', total_lines: 3, hint: expect.stringContaining('offset 3') },
    { content: '1|one\n2|two\n3|three' },
    { content: '1|café;5 €' },
    { content: '1|한글' },
    { truncated: true, hint: expect.stringContaining('offset 50') },
    { error: expect.stringContaining('not a text file') },
    { error: expect.stringContaining('There is nothing at') },
    { error: expect.stringContaining('not a text file') },
  ])
})

test('an edit keeps encoding and line ends, and refuses what the encoding cannot hold', async () => {
  const home = await chatHome({
    'workspace/wide.txt': Buffer.from('\uFEFFa\r\nb\r\n', 'utf16le'),
    'workspace/fr.txt': Buffer.from('caf\xe9\r\n', 'latin1'),
  })
  const results = await replies(home, [
    write('wide.txt', 'c\nd\n'),
    patch('fr.txt', 'café', 'thé\nété'),
    patch('fr.txt', 'thé', '차'),
  ])
  expect(readFileSync(home.path('workspace/wide.txt'), 'utf16le')).toBe('\uFEFFc\r\nd\r\n')
  expect(readFileSync(home.path('workspace/fr.txt'), 'latin1')).toBe('th\xe9\r\n\xe9t\xe9\r\n')
  expect(results[2].error).toContain('windows-1252')
})

test.runIf(posix)('an edit keeps the mode and the link', async () => {
  const home = await chatHome({ 'workspace/run.sh': 'old\n' })
  chmodSync(home.path('workspace/run.sh'), 0o750)
  symlinkSync('run.sh', home.path('workspace/link'))
  await replies(home, [patch('link', 'old', 'new')])
  expect(home.read('workspace/run.sh')).toBe('new\n')
  expect(statSync(home.path('workspace/run.sh')).mode & 0o777).toBe(0o750)
  expect(lstatSync(home.path('workspace/link')).isSymbolicLink()).toBe(true)
})

test('a revert keeps later changes or leaves the file alone, and the model is never sent the diff', async () => {
  const home = await chatHome({ 'workspace/a.txt': 'one\nunsent\nthree\n' })
  const { id } = await turn(home, [patch('a.txt', 'one', '1'), write('new/b.txt')])
  expect(home.model.requests.at(-1)?.raw).not.toContain('unsent')
  const [changed, created] = [
    await findEdit(home.profile, id, 'call_1'),
    await findEdit(home.profile, id, 'call_2'),
  ]

  home.write({ 'workspace/a.txt': '1\nunsent\nthree\nmine\n' })
  await setEditState(home.profile, changed, 'reverted')
  expect(home.read('workspace/a.txt')).toBe('one\nunsent\nthree\nmine\n')
  expect(await editState(home.profile, changed)).toBe('reverted')
  await setEditState(home.profile, changed, 'applied')
  expect(home.read('workspace/a.txt')).toBe('1\nunsent\nthree\nmine\n')

  await setEditState(home.profile, created, 'reverted')
  expect(home.has('workspace/new/b.txt')).toBe(false)
  home.write({ 'workspace/a.txt': 'uno\nunsent\nthree\n', 'workspace/new/b.txt': 'new, and mine' })
  for (const edit of [changed, created]) {
    expect(await editState(home.profile, edit)).toBe('overtaken')
    await expect(setEditState(home.profile, edit, 'reverted')).rejects.toThrow('left as it is')
  }
  expect(home.read('workspace/new/b.txt')).toBe('new, and mine')
})

test.runIf(posix)('no profile’s knowledge is written and no key read, by any path', async () => {
  const home = await chatHome(
    {
      '.env': 'A_KEY=hush',
      'profiles/work/config.yaml': '',
      'profiles/work/auth.json': 'hush',
      'mem0.json': '{"api_key": "hush"}',
      'profiles/work/honcho.json': '{"apiKey": "hush"}',
      '../user/.honcho/config.json': '{"apiKey": "hush"}',
      'memories/USER.md': 'Likes tea',
      'skills/.keep': '',
      'workspace/linked/one/SKILL.md': skillText('one'),
    },
    { config: 'skills:\n  external_dirs: [workspace/shared]\n' },
  )
  symlinkSync(home.path('memories'), home.path('workspace/notes'))
  symlinkSync(home.path('workspace/linked'), home.path('skills/linked'))
  symlinkSync(home.path('workspace/soul.txt'), home.path('profiles/work/SOUL.md'))
  symlinkSync(home.path('.env'), home.path('workspace/soft'))
  linkSync(home.path('.env'), home.path('workspace/hard'))
  const before = home.snapshot()

  const names = [
    'memories/MEMORY.md',
    'skills/x/SKILL.md',
    'config.yaml',
    '.env',
    'pending/a',
    'cron/a',
    'talaria/a',
  ]
  const paths = [
    ...['..', '../profiles/work', '../profiles/unborn'].flatMap((dir) =>
      names.map((name) => `${dir}/${name}`),
    ),
    '../SOUL.md',
    'notes/USER.md',
    'shared/x/SKILL.md',
    'linked/two/SKILL.md',
    'soul.txt',
    'soft',
  ]
  const secrets = [
    '../.env',
    '../profiles/work/auth.json',
    '../mem0.json',
    '../profiles/work/honcho.json',
    join(home.userHome, '.honcho/config.json'),
    'soft',
    'hard',
  ]
  const calls = [
    ...paths.map((path) => write(path)),
    ...secrets.flatMap((path) => [read(path), search('.', { path })]),
  ]
  const results = await replies(
    home,
    [...calls, search('hus[h]', { path: '..', file_glob: '{.env,*.json,hard,soft}' })],
    { yolo: true },
  )
  expect(results.pop().matches).toEqual([])
  expect(results.map(({ error }) => error)).toEqual(
    calls.map(() => expect.stringMatching(/holds keys|may not write/)),
  )
  expect(home.snapshot()).toEqual(before)
})

test('a write outside the folder or into .git is asked about, and a change made meanwhile is not lost', async () => {
  const home = await chatHome({ 'out.txt': 'old' })
  const asked: string[] = []
  async function ask({ change }) {
    asked.push(change.path)
    if (change.before === null) return 'deny'
    home.write({ 'out.txt': 'mine' })
    return 'once'
  }
  expect(
    await replies(home, [write('in.txt'), write('.git/config'), write('../out.txt')], { ask }),
  ).toMatchObject([
    { success: true },
    { error: expect.stringContaining('said no') },
    { error: expect.stringContaining('Another program changed') },
  ])
  expect(asked).toEqual([home.path('workspace', '.git', 'config'), join(home.dir, 'out.txt')])
  expect(home.read('out.txt')).toBe('mine')
})

test('a search skips what Git ignores, and says when it is cut', async () => {
  const home = await chatHome({
    'workspace/.git/HEAD': 'needle',
    'workspace/.gitignore': '*.log\r\nbuild/\r\n',
    'workspace/src/.gitignore': '!kept.log',
    'workspace/src/a.ts': 'x\r\nNeedle\r\n',
    'workspace/src/b.log': 'needle',
    'workspace/src/kept.log': 'needle',
    'workspace/build/c.js': 'needle',
    'workspace/many.txt': 'hay\n'.repeat(150),
  })
  const calls = [
    search('(?i)needle$'),
    search('needle', { path: 'src' }),
    search('needle', { path: 'build' }),
    search('src/**/*.{ts,js}', { target: 'files' }),
    search('hay'),
    search('('),
  ]
  expect(await replies(home, calls)).toMatchObject([
    { matches: ['src/a.ts:2: Needle', 'src/kept.log:1: needle'] },
    { matches: ['src/kept.log:1: needle'] },
    { matches: ['build/c.js:1: needle'] },
    { files: ['src/a.ts'] },
    { truncated: true, hint: expect.stringContaining('100 results') },
    { error: expect.stringContaining('pattern cannot be used') },
  ])
})

test('a pattern that would backtrack for ever is answered at once', async () => {
  const home = await chatHome({ 'workspace/a.txt': `${'a'.repeat(80)}!` })
  expect((await turn(home, [search('^(a+)+$')])).toolReplies).toMatchObject([{ success: true, matches: [] }])
})

test('the command line searches the shell’s folder, legacy files included', async () => {
  const home = await chatHome({ '../user/menu.txt': Buffer.from('caf\xe9\n', 'latin1') })
  home.model.reply({ calls: [search('café')] }, ({ body }) => ({ text: body.messages.at(-1).content }))
  expect((await home.cli(['chat', '-q', 'Go.'])).stdout).toContain('menu.txt:1: café')
})

test.runIf(posix)(
  'login files are guarded inside the working folder too, and their namesakes are not',
  async () => {
    const home = await chatHome({ '../user/.bashrc': 'mine', '../user/dotfiles/zshrc': 'mine' })
    symlinkSync('dotfiles/zshrc', join(home.userHome, '.zshrc'))
    const paths = ['.bashrc', '.ssh/authorized_keys', '.zshrc', 'user.profile.json', 'image/.bashrc']
    const calls = paths.map((path) => write(path))
    const cwd = home.userHome
    const asked: string[] = []
    const ask = async ({ change }) => (asked.push(change.path), 'deny')
    for (const request of [{ cwd, ask }, { cwd }]) {
      const results = await replies(home, calls, request)
      expect(results.map(({ success }) => success)).toEqual([false, false, false, true, true])
    }
    expect(asked).toEqual(
      ['.bashrc', '.ssh/authorized_keys', 'dotfiles/zshrc'].map((name) => join(cwd, name)),
    )
    expect([home.read('../user/.bashrc'), home.has('../user/.ssh')]).toEqual(['mine', false])
  },
)

test.each([
  ['windows-1252', 'Größe;Preis', 'Stück'],
  ['windows-1252', 'AÇÃO;Preço unitário', 'é'],
  ['cp949', '이름;가격', '수량'],
  ['cp949', '5 원', '값'],
  ['cp949', '똠양꿍 가격', '값'],
])('%s is guessed for “%s”, named in the replies and kept by a patch', async (encoding, text, added) => {
  const home = await chatHome({ 'workspace/a.csv': iconv.encode(`${text};x`, encoding) })
  expect(await replies(home, [read('a.csv'), patch('a.csv', 'x', added)])).toMatchObject([
    { content: `1|${text};x`, guessed_encoding: encoding },
    { success: true, guessed_encoding: encoding },
  ])
  expect(readFileSync(home.path('workspace/a.csv'))).toEqual(iconv.encode(`${text};${added}`, encoding))
})
