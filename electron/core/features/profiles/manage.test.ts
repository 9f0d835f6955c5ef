import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { profileAt } from '#core/config/profile-folder.ts'
import { storedJob } from '#testing/schedules.ts'
import { exportProfile } from './export.ts'
import { importProfile } from './import.ts'
import { loadSettings } from '#core/config/settings.ts'
import { codeOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { cloneProfile } from './clone.ts'
import { deleteProfile, renameProfile } from './move.ts'
import { readSoul, saveSoul } from './soul.ts'

test('a clone has the settings, keys, memory and skills, but no channel or session', async () => {
  const home = scratchHome({
    'config.yaml': '# mine\nmodel: m\ntelegram:\n  allow_from: [1]\n',
    '.env': 'OPENAI_API_KEY=k\nTELEGRAM_BOT_TOKEN=t\n',
    'memories/USER.md': 'Me',
    'skills/a/SKILL.md': 'A',
    'elsewhere/b/SKILL.md': 'B',
    'talaria/sessions.db': '',
    'auth.json': '{}',
  })
  symlinkSync('../elsewhere/b', home.path('skills/b'))
  await cloneProfile(home.profile, 'twin')
  const read = (name) => home.read(`profiles/twin/${name}`)
  expect(
    ['config.yaml', '.env', 'memories/USER.md', 'skills/a/SKILL.md', 'skills/b/SKILL.md'].map(read),
  ).toEqual(['# mine\nmodel: m\n', 'OPENAI_API_KEY=k\n', 'Me', 'A', 'B'])
  expect(['talaria', 'auth.json'].filter((name) => home.has(`profiles/twin/${name}`))).toEqual([])

  home.write({ 'config.yaml': 'a: [' })
  expect(await codeOf(cloneProfile(home.profile, 'broken'))).toBe('configSyntax')
  expect(home.list('profiles')).toEqual(['twin'])
})

test('a profile stays put if it is the home, has a gateway, or the trash refuses it', async () => {
  const home = scratchHome({
    'profiles/a/.env': '',
    'profiles/b/.env': '',
    'profiles/b/gateway.pid': `{"pid": ${process.pid}}`,
  })
  const [a, b] = [profileAt(home.host, 'a'), profileAt(home.host, 'b')]
  const before = home.snapshot()
  expect(await codeOf(renameProfile(home.profile, 'c'))).toBe('profileIsHome')
  expect(await codeOf(renameProfile(a, 'b'))).toBe('profileTaken')
  expect(await codeOf(renameProfile(a, '../c'))).toBe('profileName')
  expect(await codeOf(renameProfile(b, 'c'))).toBe('profileHasGateway')
  expect(await codeOf(deleteProfile(a, () => Promise.reject(new Error('No trash'))))).toBe('trashFailed')
  expect(home.snapshot()).toEqual(before)
})

test('the command line clones, renames, exports, imports and deletes', async () => {
  const home = scratchHome({ 'SOUL.md': 'Kind', 'profiles/.deleted/job': '' })
  const run = async (line, env = {}) => (await home.cli(['profile', ...line.split(' ')], { env })).code
  expect(await run('create work --clone')).toBe(0)
  home.write({ active_profile: 'work\n' })
  expect(await run('rename work job')).toBe(0)
  expect(home.read('active_profile')).toBe('job\n')
  expect(home.read('profiles/job/profile.yaml')).toMatch(/previous_names:[\s\S]*work/)
  expect([await run('export job'), await run('export job')]).toEqual([0, 1])
  expect(await run('import job.tar.gz --name again')).toBe(0)
  expect(home.read('profiles/again/SOUL.md')).toBe('Kind')
  expect(await run('delete job', { TALARIA_AGENT: '1' })).toBe(1)

  // Only on Linux can the trash be pointed at a scratch folder.
  if (process.platform !== 'linux') return
  expect(await run('delete job', { XDG_DATA_HOME: home.userHome })).toBe(0)
  const trash = join(home.userHome, 'Trash', 'files')
  expect(readdirSync(trash).map((name) => readFileSync(join(trash, name, 'SOUL.md'), 'utf8'))).toEqual([
    'Kind',
  ])
  expect([home.has('profiles/job'), home.has('active_profile')]).toEqual([false, false])
})

test('SOUL.md keeps its encoding, line ends and link, and a change made meanwhile', async () => {
  const home = scratchHome({ 'dotfiles/soul': Buffer.from('\uFEFFone\r\ntwo\nthree\r\n', 'utf16le') })
  symlinkSync('dotfiles/soul', home.path('SOUL.md'))
  const { text, version } = await readSoul(home.profile)
  expect(text).toBe('one\ntwo\nthree\n')
  const saved = await saveSoul(home.profile, { text: `${text}넷\n`, version })
  expect(saved).toEqual(await readSoul(home.profile))
  expect(await codeOf(saveSoul(home.profile, { text: 'stale', version }))).toBe('soulChanged')
  expect(await codeOf(saveSoul(home.profile, { ...saved, text: 'x'.repeat(2 ** 20) }))).toBe('fileTooLarge')
  expect(readFileSync(home.path('dotfiles/soul'), 'utf16le')).toBe('\uFEFFone\r\ntwo\nthree\r\n넷\r\n')
  expect(lstatSync(home.path('SOUL.md')).isSymbolicLink()).toBe(true)
})

test('neither a clone nor an import runs anything unattended until its own user turns that on', async () => {
  const home = scratchHome({
    'config.yaml':
      'talaria:\n  cron: {enabled: on, timeout: 5}\n  curator: {enabled: on}\n  api: {enabled: on}\n',
  })
  const archive = home.path('../default.tar.gz')
  for (const args of [
    ['create', 'cloned', '--clone'],
    ['export', '-o', archive],
    ['import', archive, '--name', 'imported'],
  ])
    await home.cli(['profile', ...args])
  for (const name of ['cloned', 'imported']) {
    expect(home.read(`profiles/${name}/config.yaml`)).toContain('timeout: 5')
    expect(home.read(`profiles/${name}/config.yaml`)).not.toMatch(/enabled: (on|true)/)
  }
})

test('an empty line after a lone CR in SOUL.md is not swallowed', async () => {
  const { profile } = scratchHome({ 'SOUL.md': 'a\nb\rc\n\nd' })
  await saveSoul(profile, { ...(await readSoul(profile)), text: 'a\nb\n\nd' })
  expect((await readSoul(profile)).text).toBe('a\nb\n\nd')
})

test('an import brings no leave to run unasked or unfenced', async () => {
  const config =
    'hooks_auto_accept: true\ntalaria: {fence: off, free_folders: [/], free_folders_without_fence: [/], max_turns: 7}\n'
  const home = scratchHome({
    'profiles/theirs/config.yaml': config,
    'profiles/theirs/shell-hooks-allowlist.json': '{}',
  })
  const archive = `${home.base}/theirs.tar.gz`
  await exportProfile(profileAt(home.host, 'theirs'), archive)
  const { profile } = await importProfile(home.host, archive, 'mine')
  expect((await loadSettings(profile)).written).toEqual({ talaria: { max_turns: 7 } })
  expect(home.has('profiles/mine/shell-hooks-allowlist.json')).toBe(false)
})

test('a schedule’s folder follows a renamed profile', async () => {
  const home = scratchHome({ 'profiles/a/.env': '' })
  const jobs = [home.path('profiles/a/workspace'), home.path('profiles/ab')].map((workdir, at) =>
    storedJob(`job${at}`, { workdir }),
  )
  home.write({ 'profiles/a/cron/jobs.json': JSON.stringify({ jobs }) })
  await renameProfile(profileAt(home.host, 'a'), 'b')
  expect(JSON.parse(home.read('profiles/b/cron/jobs.json')).jobs.map(({ workdir }) => workdir)).toEqual([
    home.path('profiles/b/workspace'),
    home.path('profiles/ab'),
  ])
})
