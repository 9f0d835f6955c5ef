import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { expect, test } from 'vitest'
import { profileAt } from '#core/config/profile-folder.ts'
import { redactSettings, redactText } from '#core/config/secrets.ts'
import { textOf } from '#shared/lib/values.ts'
import { codeOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { exportProfile } from './export.ts'
import { importProfile } from './import.ts'

function archiveOf(home, members) {
  const blocks = members.flatMap(({ text = '', ...fields }) => {
    const block = new Uint8Array(512)
    new Header({ type: 'File', mode: 0o644, size: text.length, ...fields }).encode(block)
    return [block, Buffer.from(text.padEnd(Math.ceil(text.length / 512) * 512, '\0'))]
  })
  const path = join(home.userHome, 'made.tar.gz')
  writeFileSync(path, gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])))
  return path
}

test('an export comes back whole, but for its keys', async () => {
  const deep = `skills/${'긴-이름/'.repeat(14)}@notes.md`
  const files = {
    'config.yaml':
      'model:\r\n  default: m # mine\r\n  api_key: LEAK in config\r\nvoice: {record_key: ctrl+b}\r\n',
    'config.yaml.bak': 'api_key: LEAK-old\n[broken',
    '.env': 'SOME_API_KEY=LEAK-from-env\n',
    'auth.json': '{"providers":{"a":{"refresh_token":"LEAK-from-auth"}}}',
    'mem0.json': '{"api_key": "LEAK-from-mem"}',
    'honcho.json': '{"hosts": {"hermes": {"apiKey": "LEAK-from-honcho"}}}',
    'memories/USER.md': 'Pasted LEAK-from-mem and LEAK-from-honcho.',
    'memories/MEMORY.md': 'The key is LEAK-from-env, or LEAK-from-auth.',
    'notes-1252.txt': Buffer.from('café LEAK-from-env', 'latin1'),
    'notes-16.txt': Buffer.from('\uFEFFLEAK-from-env', 'utf16le'),
    'skills/a/.env': 'X=LEAK',
    'skills/a/logo.png': Buffer.from([137, 0, 0, 0, 255]),
    [deep]: 'Deep',
    'state.db': Buffer.from('\0\0\0\0clean'),
    'state.db-wal': Buffer.from('\0\0\0\0LEAK-from-env'),
    'talaria/sessions.db': 'chats',
    'talaria/history.db': 'LEAK',
  }
  const home = scratchHome(
    Object.fromEntries(Object.entries(files).map(([k, v]) => [`profiles/work/${k}`, v])),
  )
  writeFileSync(join(home.userHome, 'private'), 'LEAK outside')
  symlinkSync(join(home.userHome, 'private'), home.path('profiles/work/outside'))
  symlinkSync('.env', home.path('profiles/work/innocent.txt'))
  symlinkSync('..', home.path('profiles/work/skills/loop'))
  symlinkSync(deep, home.path('profiles/work/SOUL.md'))
  const before = home.snapshot()
  const path = join(home.userHome, 'work.tar.gz')
  const work = profileAt(home.host, 'work')

  const notes = await exportProfile(work, path)
  expect(home.snapshot()).toEqual(before)
  expect(gunzipSync(readFileSync(path)).toString('latin1')).not.toContain('LEAK')
  expect(
    notes
      .filter(({ code }) => code !== 'keysRemoved')
      .map(({ params }) => textOf(params.file))
      .toSorted(),
  ).toEqual(['innocent.txt', 'outside', 'skills/a/.env', 'skills/loop', 'state.db', 'state.db-wal'])

  await importProfile(home.host, path, 'Back')
  const back = (name) => readFileSync(home.path('profiles/back', name))
  expect(String(back('config.yaml'))).toBe(files['config.yaml'].replace('LEAK in config', '""'))
  expect(back('notes-1252.txt').toString('latin1')).toBe('café REDACTED')
  expect(back('notes-16.txt').toString('utf16le')).toBe('\uFEFFREDACTED')
  expect(back('skills/a/logo.png')).toEqual(files['skills/a/logo.png'])
  expect([deep, 'SOUL.md', '.env'].map((name) => String(back(name)))).toEqual(['Deep', 'Deep', ''])
  expect(['talaria', 'state.db'].filter((name) => home.has(`profiles/back/${name}`))).toEqual([])

  await exportProfile(work, path, { withSessions: true })
  await importProfile(home.host, path, 'all')
  expect(home.list('profiles/all/talaria')).toEqual(['sessions.db'])
})

test('an export of default holds no other profile, and needs a name to be imported', async () => {
  const home = scratchHome({ 'SOUL.md': 'Me', 'profiles/work/SOUL.md': 'Other', 'hermes-agent/x.py': '' })
  const path = join(home.userHome, 'default.tar.gz')
  await exportProfile(home.profile, path)
  expect(await codeOf(importProfile(home.host, path))).toBe('archiveOfDefault')
  expect(await codeOf(importProfile(home.host, path, 'work'))).toBe('profileTaken')
  await importProfile(home.host, path, 'me')
  expect(
    Object.keys(home.snapshot())
      .filter((name) => name.startsWith('profiles/me'))
      .toSorted(),
  ).toEqual(['profiles/me/.env', 'profiles/me/SOUL.md'])
})

const SOUL = { path: 'p/SOUL.md', text: 'Hello' }
test.each([
  ['archiveEscapes', [SOUL, { path: 'p/../../out' }]],
  ['archiveEscapes', [SOUL, { path: 'p\\..\\..\\out' }]],
  ['archiveEscapes', [SOUL, { path: '/p/out' }]],
  ['archiveNotProfile', [SOUL, { path: 'q/SOUL.md' }]],
  ['archiveNotProfile', [{ path: 'p/photo.jpg' }]],
  ['profileTooLarge', [SOUL, { path: 'p/big', size: 3 * 2 ** 30 }]],
  ['archiveUnreadable', [SOUL, { path: 'p/cut', size: 9000 }]],
])('a bad archive is refused and leaves nothing: %s', async (code, members) => {
  const home = scratchHome()
  expect(await codeOf(importProfile(home.host, archiveOf(home, members)))).toBe(code)
  expect(readdirSync(home.dir, { recursive: true })).toEqual(['profiles'])
})

test('a download that was cut short, or another kind of file, is refused', async () => {
  const home = scratchHome()
  const path = archiveOf(home, [SOUL, { path: 'p/data', text: randomBytes(200_000).toString('hex') }])
  for (const bytes of [readFileSync(path).subarray(0, -5000), Buffer.from('Not found\n'.repeat(200))]) {
    writeFileSync(path, bytes)
    expect(await codeOf(importProfile(home.host, path))).toBe('archiveUnreadable')
  }
  expect(home.list('profiles')).toEqual([])
})

test('links and a journal are not imported, so nothing is written through them', async () => {
  const home = scratchHome()
  const path = archiveOf(home, [
    { path: './._p' },
    SOUL,
    { path: 'p/out', type: 'SymbolicLink', linkpath: home.userHome },
    { path: 'p/out/file', text: 'x' },
    { path: 'p/hard', type: 'Link', linkpath: '../../.env' },
    { path: 'p/talaria/history.db', text: 'x' },
  ])
  const { notes } = await importProfile(home.host, path)
  expect(notes.map(({ params }) => params.file)).toEqual(['out', 'hard'])
  expect(readdirSync(home.userHome)).toEqual(['made.tar.gz'])
  expect(home.has('profiles/p/talaria')).toBe(false)
})

test.each([
  ['use sk-proj-abcdefghij0123456789 here', 'use REDACTED here'],
  ['postgres://me:hunter2@db/x', 'postgres://me:REDACTED@db/x'],
  ['curl -H "Authorization: Bearer abcdefgh12345678"', 'curl -H "Authorization: Bearer REDACTED"'],
  ['export MY_TOKEN="abcdefgh12345678"', 'export MY_TOKEN="REDACTED"'],
  ['token = read_token_from_v2_file(path)', 'token = read_token_from_v2_file(path)'],
  [
    'a task-list-of-things-for-2026 and sk-your-key-goes-right-here',
    'a task-list-of-things-for-2026 and sk-your-key-goes-right-here',
  ],
])('text: %s', (text, redacted) => expect(redactText(text, [])).toBe(redacted))

test.each([
  ['a: &k shh\napi_key: *k\n', 'a: &k ""\napi_key: *k\n'],
  ['password: |\n  two\n  lines\nnext: 1\n', 'password: ""\nnext: 1\n'],
  [
    'api_key: ${KEY}\nmax_tokens: 5\n# api_key: old\n',
    'api_key: ${KEY}\nmax_tokens: 5\n# api_key: REDACTED\n',
  ],
  ['{"apiKey": "shh", "workspace": "w"}', '{"apiKey": "", "workspace": "w"}'],
])('settings: %j', (text, redacted) => expect(redactSettings(text, [])).toBe(redacted))

test('work under way neither leaves nor arrives with the sessions', async () => {
  const names = ['sessions.db', 'recall.db', 'telegram.db', 'telegram.db-journal', 'running/a.json']
  const home = scratchHome({
    'profiles/work/SOUL.md': 'Kind',
    ...Object.fromEntries(names.map((name) => [`profiles/work/talaria/${name}`, 'x'])),
  })
  const path = join(home.userHome, 'work.tar.gz')
  await exportProfile(profileAt(home.host, 'work'), path, { withSessions: true })
  expect(String(gunzipSync(readFileSync(path))).match(/talaria\/[\w./-]+/g)).toEqual(['talaria/sessions.db'])

  const members = ['SOUL.md', ...names.map((name) => `talaria/${name}`)].map((name) => ({
    path: `b/${name}`,
  }))
  await importProfile(home.host, archiveOf(home, members))
  expect(readdirSync(home.path('profiles/b/talaria'))).toEqual(['sessions.db'])
})
