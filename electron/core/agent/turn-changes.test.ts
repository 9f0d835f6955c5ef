import { readFileSync, statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { renameProfile } from '#core/features/profiles/move.ts'
import { profileAt } from '#core/config'
import { chatHome } from '#testing/chat.ts'
import { changeTurn } from './session-actions.ts'
import { turnChanges } from './turn-changes.ts'

const work = { source: 'tui', signal: new AbortController().signal, onEvent() {} }
const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n'
const run = (command) => ({ name: 'terminal', input: { command } })
const patch = (path, old_string, new_string) => ({ name: 'patch', input: { path, old_string, new_string } })

describe.skipIf(process.platform === 'win32')('a turn’s changes', () => {
  test('one diff has what tools and commands did, and one revert keeps the user’s edits', async () => {
    const blob = Buffer.from([0, 255, 1, 254])
    const home = await chatHome({
      'workspace/a.txt': LINES,
      'workspace/tool.sh': 'echo\n',
      'workspace/blob': blob,
      'workspace/.gitignore': 'built\n',
      'workspace/taken.txt': 'x\n',
    })
    await home.call('terminal', { command: 'chmod 755 tool.sh' }, { yolo: true })
    home.model.reply({ calls: [patch('a.txt', 'one', 'ONE')] }, () => {
      home.write({
        'workspace/a.txt': home.read('workspace/a.txt').replace('four', 'mine'),
        'workspace/own.txt': 'mine',
      })
      return {
        calls: [
          run(
            'sed -i s/seven/SEVEN/ a.txt; mv tool.sh new.sh; printf x >> blob; echo 1 > built; echo y > taken.txt',
          ),
        ],
      }
    })
    const { id } = await home.say('Go', { yolo: true })
    const { files } = await turnChanges(home.profile, id)
    expect(files.map(({ label, kind }) => `${label} ${kind}`)).toEqual([
      'a.txt text',
      'blob opaque',
      'new.sh text',
      'taken.txt text',
      'tool.sh text',
    ])
    expect(files[0].before).toBe(LINES.replace('four', 'mine'))

    home.write({
      'workspace/a.txt': home.read('workspace/a.txt').replace('five', 'later'),
      'workspace/taken.txt': 'z\n',
    })
    expect((await changeTurn('reverted')(home.profile, id, work)).left).toEqual(['taken.txt'])
    expect(home.read('workspace/a.txt')).toBe(LINES.replace('four', 'mine').replace('five', 'later'))
    expect([
      home.has('workspace/new.sh'),
      home.read('workspace/own.txt'),
      home.read('workspace/taken.txt'),
    ]).toEqual([false, 'mine', 'z\n'])
    expect(readFileSync(home.path('workspace/blob'))).toEqual(blob)
    expect(statSync(home.path('workspace/tool.sh')).mode & 0o111).not.toBe(0)
    expect((await changeTurn('reverted')(home.profile, id, work)).changed).toEqual([])

    await home.say('And now?', { resume: id })
    expect(home.model.requests.at(-1).raw).toContain('The user reverted the changes to')
    await changeTurn('applied')(home.profile, id, work)
    expect(home.read('workspace/a.txt')).toBe('ONE\ntwo\nthree\nmine\nlater\nsix\nSEVEN\n')
  })

  test('a file that holds a key is masked in the record, and reverts after the profile is renamed', async () => {
    const home = await chatHome()
    const settings = 'token=sk-0123456789abcdef\n\n\nport=1\n'
    home.write({
      'profiles/work/config.yaml': home.read('config.yaml'),
      'profiles/work/.env': 'MY_API_KEY=sk-0123456789abcdef\n',
      'profiles/work/workspace/app.conf': settings,
    })
    home.model.reply({ calls: [run('sed -i s/port=1/port=2/ app.conf')] })
    const { stderr } = await home.cli(['-p', 'work', 'chat', '-q', 'Go', '--yolo'], {
      cwd: home.path('profiles/work/workspace'),
    })
    const id = /session_id: (\S+)/.exec(stderr)[1]
    expect(readFileSync(home.path('profiles/work/talaria/sessions.db')).includes('sk-0123456789abcdef')).toBe(
      false,
    )
    await renameProfile(profileAt(home.host, 'work'), 'play')
    await changeTurn('reverted')(profileAt(home.profile.host, 'play'), id, work)
    expect(home.read('profiles/play/workspace/app.conf')).toBe(settings)
  })
})
