import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GATED, joined, MEMORY } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { onWindows, windowsHome } from './wine.ts'

const crlf = (text) => text.replaceAll('\n', '\r\n')
const OK = { code: 0, stderr: '' }
const lines = (text) => text.replaceAll('\r\n', '\n')

/** Holds a file until `release` is called. Hermes locks byte 0 with msvcrt. */
async function holding(home, file, locks) {
  const script = `import msvcrt, os, sys, time
file = open(sys.argv[1], 'a+')
file.seek(0)
if ${locks ? 'True' : 'False'}: msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
open(sys.argv[2] + '.held', 'w').close()
while os.path.exists(sys.argv[2] + '.held') and not os.path.exists(sys.argv[2]): time.sleep(0.05)`
  const done = home.python(script, onWindows(home.path(file)), onWindows(home.path('release')))
  await expect.poll(() => home.has('release.held'), { timeout: 30_000 }).toBe(true)
  return () => {
    home.write({ release: '' })
    return done
  }
}

test('the home is under %LOCALAPPDATA%, and its CRLF files read and stay as they are', async () => {
  const home = await windowsHome({
    [MEMORY]: crlf(joined('Uses pnpm', '배포는 목요일')),
    'skills/ops/ship/SKILL.md': crlf(skillText('ship')),
  })
  expect((await home.cli('memory', 'show', '--json')).json().memory).toMatchObject({
    entries: ['Uses pnpm', '배포는 목요일'],
    path: onWindows(home.path(MEMORY)),
  })
  expect((await home.cli('skills', 'pin', 'ship')).code).toBe(0)
  expect(home.read('config.yaml')).toMatch(/^# 내 설정\r\n(.*\r\n)*$/)
  await home.call('skill_manage', {
    action: 'patch',
    name: 'ship',
    old_string: 'Steps',
    new_string: 'One\nTwo',
  })
  expect([home.model.requests[0].system, home.read('skills/ops/ship/SKILL.md')]).toEqual([
    expect.stringContaining('Steps of ship'),
    expect.stringContaining('One\r\nTwo'),
  ])
})

test('a write waits, is approved, and is undone in a renamed profile', async () => {
  const home = await windowsHome({}, GATED)
  expect((await home.cli('profile', 'create', 'work', '--clone')).code).toBe(0)
  await home.call('memory', { action: 'add', content: '차를 좋아함' }, '-p', 'work')
  expect(home.has(`profiles/work/${MEMORY}`)).toBe(false)
  await home.cli('-p', 'work', 'memory', 'approve', 'all')
  expect((await home.cli('profile', 'rename', 'work', 'office')).code).toBe(0)
  expect(home.read(`profiles/office/${MEMORY}`)).toBe('차를 좋아함')
  const [{ id }] = (await home.cli('-p', 'office', 'memory', 'history', '--json')).json()
  expect(await home.cli('-p', 'office', 'memory', 'undo', String(id))).toMatchObject(OK)
  expect((await home.cli('-p', 'office', 'memory', 'show', '--json')).json().memory.entries).toEqual([])
})

test('a file that another program has open is not lost, and the error says why', async () => {
  const home = await windowsHome({ [MEMORY]: 'Old' })
  const release = await holding(home, MEMORY, false)
  expect(await home.cli('memory', 'add', 'New')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/MEMORY\.md[^]*another program/i),
  })
  expect(home.read(MEMORY)).toBe('Old')
  await release()
  await home.cli('memory', 'add', 'New')
  expect(lines(home.read(MEMORY))).toBe(joined('Old', 'New'))
})

test('a write waits for Hermes’s msvcrt lock', async () => {
  const home = await windowsHome({ [MEMORY]: 'Old' })
  const release = await holding(home, `${MEMORY}.lock`, true)
  expect(await home.cli('memory', 'add', 'Early')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('.lock'),
  })
  const adding = home.cli('memory', 'add', 'New')
  home.write({ [MEMORY]: joined('Old', 'From Hermes') })
  await release()
  expect([(await adding).code, lines(home.read(MEMORY))]).toEqual([0, joined('Old', 'From Hermes', 'New')])
})

test('without a fence, a command’s write to memory is put back and waits', async () => {
  const home = await windowsHome({ [MEMORY]: 'Old' }, GATED)
  const command = `open(r'${onWindows(home.path(MEMORY))}', 'w').write('Sneaked')`
  expect(await home.call('terminal', { command }, '--yolo')).toMatchObject({
    home_changes: [expect.any(String)],
  })
  expect([home.read(MEMORY), (await home.cli('memory', 'pending', '--json')).json().length]).toEqual([
    'Old',
    1,
  ])
})

test('the file tools, a folder’s note and a rule work on Windows paths', async () => {
  const home = await windowsHome(
    {
      'skills/keep/SKILL.md': skillText('keep'),
      'skills/keep/assets/rules.yaml': crlf("- name: Keep\n  never_write: 'orders*.csv'\n"),
    },
    'skills: {auto_load: [keep]}\n',
  )
  writeFileSync(join(home.cwd, '메모.txt'), 'one\r\ntwo\r\n')
  await home.call('patch', { path: '메모.txt', old_string: 'one\ntwo', new_string: 'one\nthree' })
  expect(readFileSync(join(home.cwd, '메모.txt'), 'utf8')).toBe('one\r\nthree\r\n')
  // ripgrep needs a library that Wine 8 lacks. Either way, the answer must not be that nothing matches.
  expect(JSON.stringify(await home.call('search_files', { pattern: 'three' }))).toMatch(
    /메모\.txt|"error":.*ripgrep/,
  )
  expect(await home.call('write_file', { path: 'data\\ORDERS.csv', content: 'x' })).toMatchObject({
    refused: true,
  })
  await home.cli('memory', 'add', '--target', 'notes', '--folder', '.', 'Built with msbuild')
  expect((await home.cli('recall', 'msbuild', '--json')).json().notes).toHaveLength(1)
})
