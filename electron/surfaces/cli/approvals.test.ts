import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'

const text = expect.any(String)

test.each([
  [
    'memory',
    'memories/MEMORY.md',
    'Port 80',
    (to) => ({ action: 'replace', target: 'memory', old_text: 'Port 80', content: to }),
  ],
  [
    'skills',
    'skills/a/SKILL.md',
    skillText('a', 'Port 80'),
    (to) => ({ action: 'patch', name: 'a', old_string: 'Port 80', new_string: to }),
  ],
])(
  '%s: approval, pending, diff, approve, reject, history and undo',
  async (subsystem, file, before, change) => {
    const home = scratchHome({
      [file]: before,
      ...pendingRecord('0000000a', subsystem, change('Port 81')),
      ...pendingRecord('0000000b', subsystem, change('Port 82')),
      [`pending/${subsystem}/0000000c.json`]: '{"id": "000',
    })
    const run = (...args) => home.cli([subsystem, ...args])
    expect((await run('approval', 'on')).stdout).toContain('is on')
    expect(home.read('config.yaml')).toBe(`${subsystem}:\n  write_approval: true\n`)
    expect((await run('diff', '0000000a')).stdout).toMatch(/^-Port 80$.*^\+Port 81$/ms)
    expect((await run('approve', '0000000a')).code).toBe(0)
    expect(home.read(file)).toContain('Port 81')

    expect(
      (await run('pending', '--json')).json().toSorted((a, b) => a.id.localeCompare(b.id)),
    ).toMatchObject([
      { id: '0000000b', summary: text, state: 'stale' },
      { id: '0000000c', summary: text, state: 'invalid' },
    ])
    expect(await run('approve', 'all')).toMatchObject({ code: 1, stdout: '' })
    expect((await run('reject', 'all')).code).toBe(0)
    expect(home.list(`pending/${subsystem}`)).toEqual([])
    expect((await run('reject', '0000000b')).code).toBe(1)

    const [newest] = (await run('history', '--json')).json()
    expect(newest).toMatchObject({ id: text, at: text, actor: 'agent', summary: text })
    expect((await run('history', newest.id)).stdout).toContain('+Port 81')
    expect((await run('undo', newest.id)).code).toBe(0)
    expect(home.read(file)).toBe(before)
  },
)

test('a record with an impossible date does not break the listing', async () => {
  const payload = { action: 'add', target: 'memory', content: 'A' }
  const home = scratchHome(pendingRecord('0000000a', 'memory', payload, { created_at: 1.8e18 }))
  expect((await home.cli(['memory', 'pending', '--json'])).stdout).toContain('0000000a')
})
