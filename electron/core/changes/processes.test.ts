import { expect, test } from 'vitest'
import { add, asUser, joined, MEMORY, memoryOf, patch, skillsOf, writeFile } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { dieAtRename, race, startCore, startPython } from '#testing/processes.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { approve, reject } from './decide.ts'
import { listHistory } from './history.ts'
import { listPending } from './inbox.ts'

const SKILL = 'skills/a/SKILL.md'
const PYTHON = `
import fcntl, os, sys, time
path = os.environ['HERMES_HOME'] + '/${MEMORY}'
def lock():
    held = open(path + '.lock', 'a')
    fcntl.flock(held, fcntl.LOCK_EX)
    return held
`
// This patch still matches once it is applied, so a second time would show.
const growing = () =>
  scratchHome({ [SKILL]: skillText('a'), ...pendingRecord('x', 'skills', patch('a', 'Steps', 'Steps+')) })

async function killApprover(home, subsystem, when, file) {
  const child = startCore(home, `${dieAtRename(when, file)} await approve(home.profile, '${subsystem}', 'x')`)
  expect(await child.exited).toEqual([null, 'SIGKILL'])
}

test('eight processes, one of them Python, add at once and lose nothing', { tags: 'long' }, async () => {
  const home = scratchHome({ [MEMORY]: 'first' })
  const python = `${PYTHON}
print('ready'); sys.stdin.readline()
for n in range(8):
    with lock():
        text = open(path, encoding='utf-8').read()
        time.sleep(0.02)
        with open(path + '.tmp', 'w', encoding='utf-8') as out: out.write(text + '\\n\\u00a7\\npython %d' % n)
        os.replace(path + '.tmp', path)
    time.sleep(0.02)`
  const node = `await ready(); for (let n = 0; n < 8; n++) await asUser(home, add(process.pid + ' ' + n))`
  const children = [startPython(home, python), ...Array.from({ length: 7 }, () => startCore(home, node))]
  await race(children)
  for (const { exited } of children) expect(await exited).toEqual([0, null])
  expect((await memoryOf(home)).entries).toHaveLength(65)
  expect((await listHistory(home.profile, 'memory')).filter(({ actor }) => actor === 'user')).toHaveLength(56)
})

test('a lock held for ever gives a time-out, and dies with its holder', async () => {
  const home = scratchHome({ [MEMORY]: 'A' }, { lockTimeoutMs: 300 })
  const holder = startPython(home, `${PYTHON}\nheld = lock(); print('held'); sys.stdin.readline()`)
  await holder.line()
  await expect(asUser(home, add('B'))).rejects.toThrow(
    /MEMORY\.md\.lock for 0\.3 seconds\. Nothing was written/,
  )
  await holder.kill()
  await asUser(home, add('C'))
  expect(home.read(MEMORY)).toBe(joined('A', 'C'))
})

test('two approvers apply a record once', async () => {
  const home = growing()
  const children = [0, 1].map(() =>
    startCore(home, `await ready(); console.log(await codeOf(approve(home.profile, 'skills', 'x')))`),
  )
  await race(children)
  expect(new Set(await Promise.all(children.map((child) => child.line())))).toEqual(
    new Set(['ok', 'pendingGone']),
  )
  expect(home.read(SKILL)).toBe(skillText('a', 'Steps+ of a.'))
})

test('killed before the write: the record is back in the inbox, and nothing is left over', async () => {
  const home = growing()
  await killApprover(home, 'skills', 'before', 'SKILL.md')
  expect(await listPending(home.profile)).toMatchObject([{ id: 'x', state: 'ready' }])
  expect([home.list('skills/a'), home.read(SKILL)]).toEqual([['SKILL.md'], skillText('a')])
  await approve(home.profile, 'skills', 'x')
  expect(await listHistory(home.profile, 'skills')).toHaveLength(1)
})

test('killed before the write: the record can be rejected for good', async () => {
  const home = growing()
  await killApprover(home, 'skills', 'before', 'SKILL.md')
  expect(await reject(home.profile, 'skills', ['x'])).toHaveLength(1)
  expect(await listPending(home.profile)).toEqual([])
})

test.each([
  ['skills', SKILL, 'after', ['outside', 'agent'], 0],
  ['skills', SKILL, 'before', ['outside'], 1],
  ['memory', MEMORY, 'after', ['outside', 'agent'], 0],
  ['memory', MEMORY, 'before', ['outside'], 1],
])(
  '%s: %s is edited by another program after a kill %s the write',
  async (subsystem, file, when, actors, waiting) => {
    const home =
      subsystem === 'skills'
        ? growing()
        : scratchHome({ [MEMORY]: 'A', ...pendingRecord('x', 'memory', { action: 'add', content: 'B' }) })
    await killApprover(home, subsystem, when, file.split('/').at(-1))
    home.write({ [file]: joined('C', home.read(file)).replace(/^C\n§\n(---\n)/, '$1version: 2\n') })
    expect((await listHistory(home.profile, subsystem)).map(({ actor }) => actor)).toEqual(actors)
    expect(await listPending(home.profile)).toHaveLength(waiting)
  },
)

test('killed in the middle of a batch: half a skill never loads, and the next process finishes it', async () => {
  const operations = [
    { action: 'create', name: 'a', content: skillText('a') },
    writeFile('a', 'assets/one'),
    writeFile('a', 'assets/two'),
  ]
  const home = scratchHome(pendingRecord('x', 'skills', { action: 'batch', operations }))
  await killApprover(home, 'skills', 'before', 'two')
  expect((await skillsOf(home)).skills).toEqual([])
  expect(await listHistory(home.profile, 'skills')).toMatchObject([{ approved: true }])
  expect([home.read(SKILL), home.list('skills/a/assets'), home.list('pending/skills')]).toEqual([
    skillText('a'),
    ['one', 'two'],
    [],
  ])
})
