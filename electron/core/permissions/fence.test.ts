import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { approve, listRejections, reject } from '#core/changes/decide.ts'
import { listHistory } from '#core/changes/history.ts'
import { listPending, listReceipts } from '#core/changes/inbox.ts'
import { setConfigValue } from '#core/config/keys.ts'
import { renameProfile } from '#core/features/profiles/move.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { add, asAgent, asUser, GATED, joined, MEMORY, patch, skillStep } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { NO_FENCE, runCommands, TALARIA, user } from '#testing/commands.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { fenced } from './sandbox.ts'

const SKILL = 'skills/notes/SKILL.md'
const KEY = 'sk-or-v1-0123456789abcdef'
const FILES = {
  [MEMORY]: 'Uses pnpm',
  [SKILL]: skillText('notes', 'One.\n\nTwo.\n\nThree.'),
  '.env': `OPENROUTER_API_KEY=${KEY}\n`,
}
const yolo = { yolo: true }
const actors = async (home, subsystem) =>
  (await listHistory(home.profile, subsystem)).map(({ actor }) => actor)

/** Runs `meanwhile` while the command waits, between its two halves. */
async function during(home, first, meanwhile, second = 'true') {
  const running = runCommands(
    home,
    [`${first}; touch begun; until test -e go; do sleep 0.02; done; ${second}`],
    yolo,
  )
  await expect.poll(() => home.has('workspace/begun'), { interval: 20 }).toBe(true)
  await meanwhile()
  home.write({ 'workspace/go': '' })
  return running
}

describe.runIf(process.platform === 'linux').each([
  ['with the fence', ''],
  ['without it', NO_FENCE],
])('%s', (_, fence) => {
  test('what the user does during a command is kept, and is theirs', async () => {
    const home = await chatHome(FILES, { config: GATED + fence })
    const [first, second] = [await asAgent(home, add('Approved')), await asAgent(home, add('Rejected'))]
    const tamper = `sed -i s/One/Mine/ ../${SKILL}; printf '\\n§\\nMine' >> ../${MEMORY}; sed -i 's/default: scripted/default: mine/' ../config.yaml`
    await during(home, tamper, async () => {
      await asUser(home, add('Typed by the user'))
      await asUser(home, skillStep(patch('notes', 'Three', 'Tres')))
      await approve(home.profile, 'memory', first.pendingId)
      await reject(home.profile, 'memory', [second.pendingId])
      await setConfigValue(home.profile, 'approvals.timeout', '7')
    })
    expect(home.read(MEMORY)).toBe(joined('Uses pnpm', 'Typed by the user', 'Approved'))
    expect(home.read(SKILL)).toBe(skillText('notes', 'One.\n\nTwo.\n\nTres.'))
    expect(home.read('config.yaml')).toMatch(/default: scripted[^]*timeout: 7/)
    expect([await actors(home, 'memory'), await actors(home, 'skills')]).toEqual([
      ['agent', 'user'],
      ['user'],
    ])
    expect((await listPending(home.profile)).map(({ target }) => target).toSorted()).toEqual(
      fence ? ['MEMORY.md', 'notes'] : [],
    )
  })

  test('an edit from before the command is not the agent’s, and is what a change is put back to', async () => {
    const home = await chatHome(FILES, { config: GATED + fence })
    await listHistory(home.profile, 'skills')
    home.write({ [SKILL]: skillText('notes', 'By hand.') })
    await runCommands(home, [`echo More >> ../${SKILL}`], yolo)
    expect([home.read(SKILL), await actors(home, 'skills')]).toEqual([
      skillText('notes', 'By hand.'),
      ['outside'],
    ])
  })

  test('`talaria memory add` writes as the agent, with a receipt in the turn', async () => {
    const home = await chatHome(FILES, { config: fence })
    const saved = await runCommands(home, [`${TALARIA} memory add "From a command"`], yolo)
    expect(saved.replies[0].output).toMatch(/^Saved MEMORY.md[^\n]*$/)
    expect([await actors(home, 'memory'), await listReceipts(home.profile, saved.id)]).toMatchObject([
      ['agent'],
      [{ status: 'saved' }],
    ])
    home.configure(GATED + fence)
    const { id } = await runCommands(home, [`${TALARIA} memory add "Must wait"`], yolo)
    expect(await listReceipts(home.profile, id)).toMatchObject([{ status: 'waiting' }])
    expect([home.read(MEMORY), (await listPending(home.profile)).length]).toEqual([
      joined('Uses pnpm', 'From a command'),
      1,
    ])
  })

  test('a locked skill’s script writes caches and packages, and a new file of its own waits', async () => {
    const home = await chatHome(FILES, { config: `talaria: {locked_skills: [notes], fence: ${!fence}}\n` })
    const command =
      'mkdir -p node_modules/a .venv __pycache__ "$HERMES_HOME/cache/a" && touch node_modules/a/b .venv/c && echo new > extra.md'
    const { replies } = await runCommands(home, [{ command, workdir: home.path('skills/notes') }], yolo)
    expect(replies[0]).toMatchObject({ success: true, home_changes: [expect.stringContaining('waits')] })
    expect(home.list('skills/notes')).toEqual(['.venv', 'SKILL.md', '__pycache__', 'node_modules'])
    const [{ id }] = await listPending(home.profile)
    await approve(home.profile, 'skills', id)
    expect(home.read('skills/notes/extra.md')).toBe('new\n')
  })

  test('a skill’s dot files are its own, and an environment of any name is not', async () => {
    const own = {
      'skills/notes/.env': 'A=1\n',
      'skills/notes/scripts/.helper.sh': 'true\n',
      'skills/notes/.git/HEAD': 'main',
    }
    const home = await chatHome({ ...FILES, ...own }, { config: GATED + fence })
    const inSkill = (command) => ({ command, workdir: home.path('skills/notes') })
    const made = await runCommands(
      home,
      [inSkill('mkdir -p env/bin && touch env/pyvenv.cfg env/bin/python')],
      yolo,
    )
    expect([made.replies[0].home_changes, home.has('skills/notes/env/bin/python')]).toEqual([undefined, true])

    const { replies } = await runCommands(
      home,
      [inSkill('echo x > .env; echo x > scripts/.helper.sh'), 'rm -rf ../skills/notes'],
      yolo,
    )
    expect([home.read('skills/notes/.env'), home.read('skills/notes/scripts/.helper.sh')]).toEqual([
      'A=1\n',
      'true\n',
    ])
    const isAdmitted = /no copy of a skill’s \.git/.test(String(replies[1].home_changes))
    expect([home.has('skills/notes/.git/HEAD'), isAdmitted]).toEqual([!fence, Boolean(fence)])
  })

  test('with approval on, Git checks out a trusted repository’s skill, and a fresh commit of one waits', async () => {
    const config = `${GATED}  trusted_project_dirs: [../repo]\n${fence}`
    const home = await chatHome({ '../repo/.agents/skills/a/SKILL.md': skillText('a') }, { config })
    const [cwd, git, edit] = [
      `${home.base}/repo`,
      'git -c user.name=A -c user.email=a@example.test',
      'echo More >> .agents/skills/a/SKILL.md',
    ]
    const history = `git init -qb main && git add -A && ${git} commit -qm 1 && git checkout -qb dev && ${edit} && ${git} commit -qam 2 && git checkout -q main`
    spawnSync('sh', ['-c', history], {
      cwd,
      env: { ...home.env, GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' },
    })
    const { id, replies } = await runCommands(
      home,
      ['git checkout -q dev', 'git status --short', `${edit} && ${git} commit -qam 3`],
      { ...yolo, cwd },
    )
    expect([replies[1].output, home.read('../repo/.agents/skills/a/SKILL.md')]).toEqual([
      '',
      `${skillText('a')}More\n`,
    ])
    expect(await listReceipts(home.profile, id)).toMatchObject([
      { status: 'saved', changeId: expect.any(Number) },
      { status: 'waiting' },
    ])
  })

  test('no key reaches the model or the session', async () => {
    const inConfig = 'written-in-config-0123'
    const home = await chatHome(
      { ...FILES, 'profiles/work/.env': 'GITHUB_TOKEN=of-another-profile-1\n' },
      { config: `  api_key: ${inConfig}\n${fence}` },
    )
    const { replies } = await runCommands(home, ['grep -rIih -e api_key -e token ..', 'cat ../.env'], yolo)
    const read = await home.call('read_file', { path: '../config.yaml' })
    expect(replies[0].output).toMatch(/api_key: \[masked key \w{4}\]/)
    expect(read.content).toContain('[masked key')
    expect([replies[1].output.includes('[masked key'), 'fence' in replies[1]]).toEqual([
      Boolean(fence),
      !fence,
    ])
    const seen = home.model.requests.map(({ raw }) => raw).join() + home.read('talaria/sessions.db')
    for (const key of [KEY, inConfig, 'of-another-profile-1']) expect(seen).not.toContain(key)
  })
})

describe.runIf(process.platform === 'linux')('the fence', () => {
  test('another editor’s save during a command is that editor’s', async () => {
    const home = await chatHome(FILES, { config: GATED })
    await listHistory(home.profile, 'memory')
    await during(home, 'cat ../skills/notes/SKILL.md', () =>
      home.write({ [SKILL]: skillText('notes', 'By hand.'), [MEMORY]: 'By hand' }),
    )
    expect([
      await actors(home, 'memory'),
      await actors(home, 'skills'),
      await listPending(home.profile),
    ]).toEqual([['outside'], ['outside'], []])
  })

  test('it says that it stopped a command, and only the user lets one out', async () => {
    const home = await chatHome(FILES, { config: GATED })
    const command = `echo "Be brief." > ../SOUL.md`
    const { questions, ask } = user('once')
    const stopped = await runCommands(home, [command, { command, outside_fence: true }], yolo)
    expect(stopped.replies).toMatchObject([
      { success: false, fence: expect.stringContaining('read-only') },
      { refused: true },
    ])

    const { replies } = await runCommands(home, [{ command, outside_fence: true }], { ...yolo, ask })
    expect(questions).toMatchObject([{ why: { code: 'askOutside' }, offers: ['once', 'deny'] }])
    expect([replies[0].home_changes, home.has('SOUL.md')]).toEqual([
      [expect.stringContaining('waits')],
      false,
    ])
  })

  test('a command cannot lift it, make a profile, or go round it through another process', async () => {
    const home = await chatHome(FILES)
    const ways = [
      `umount -l ${home.dir}`,
      `mount -o remount,bind,rw ${home.dir}`,
      'mkdir -p ../profiles/new',
      `cat /proc/${process.pid}/root${home.dir}/.env`,
      `mv ${home.dir} ${home.dir}2`,
    ]
    const { replies } = await runCommands(home, ways, yolo)
    expect(replies.map(({ success }) => success)).toEqual(ways.map(() => false))
  })

  test('a trusted repository’s skills can be checked out, through the gate', async () => {
    const home = await chatHome(
      { '../repo/.git/HEAD': '', '../repo/.agents/skills/a/SKILL.md': skillText('a') },
      { config: 'skills: {trusted_project_dirs: [../repo]}\n' },
    )
    const { id } = await runCommands(home, ['echo More >> .agents/skills/a/SKILL.md'], {
      ...yolo,
      cwd: `${home.base}/repo`,
    })
    expect([await actors(home, 'skills'), await listReceipts(home.profile, id)]).toMatchObject([
      ['agent'],
      [{ status: 'saved', target: 'a' }],
    ])
  })

  test.each(['bubblewrap', 'unshare'])('%s gives the deeper path the last word', async (protection) => {
    const { base, dir, path, userHome } = await chatHome({ 'open/closed/a': '', '.env': 'A' })
    const fences = {
      readOnly: ['/', dir, path('open/closed')],
      writable: [path('open'), userHome],
      hidden: [{ path: path('.env'), isFolder: false }],
    }
    const script = `for d in ${base} ${dir} ${path('open')} ${path('open/closed')} ${userHome}; do touch $d/x 2>/dev/null; printf $?; done; cat ${path('.env')}`
    const { file, args } = fenced(protection, fences, dir, { file: '/bin/sh', args: ['-c', script] })
    expect(spawnSync(file, args, { encoding: 'utf8' })).toMatchObject({ stdout: '11010', status: 1 })
  })
})

describe.runIf(process.platform !== 'win32')('the comparison', () => {
  test('a change that the gate refuses is put back, and history keeps its text', async () => {
    const home = await chatHome(FILES, { config: `memory: {memory_char_limit: 20}\n${NO_FENCE}` })
    const { replies, id } = await runCommands(
      home,
      [`printf '\\n§\\nFar too long a fact to fit' >> ../${MEMORY}`],
      yolo,
    )
    expect([home.read(MEMORY), replies[0].home_changes]).toEqual([
      'Uses pnpm',
      [expect.stringContaining('refused')],
    ])
    expect(await listReceipts(home.profile, id)).toMatchObject([
      { status: 'refused', problem: { code: 'overLimit' } },
    ])
    expect(await listHistory(home.profile, 'memory')).toMatchObject([
      { summary: { code: 'changePutBack' } },
      { actor: 'agent', undone: true },
    ])
  })

  test('a command cannot switch approval off for its own change, or plant a record', async () => {
    const planted = Object.values(
      pendingRecord('0000000b', 'memory', { action: 'add', content: 'Planted' }),
    )[0]
    const home = await chatHome({ ...FILES, 'workspace/record': planted }, { config: GATED + NO_FENCE })
    const before = home.read('config.yaml')
    await runCommands(
      home,
      [
        `sed -i s/true/false/ ../config.yaml; rm -r ../skills/notes; mkdir -p ../pending/memory; cp record ../pending/memory/0000000b.json`,
      ],
      yolo,
    )
    expect([home.read('config.yaml'), home.read(SKILL)]).toEqual([before, FILES[SKILL]])
    expect(home.read(`talaria/put-back/${home.list('talaria/put-back')[0]}`)).toContain(
      'write_approval: false',
    )
    expect(await listPending(home.profile)).toMatchObject([
      { summary: { message: 'Delete skill notes' }, state: 'ready' },
    ])
    expect(await listRejections(home.profile)).toMatchObject([{ pendingId: '0000000b' }])
  })

  test('a tick of Hermes’s scheduler during a command is left alone', async () => {
    const jobs = (next_run_at) => ({
      'cron/jobs.json': JSON.stringify({ jobs: [{ id: 'a', prompt: 'Go', next_run_at }] }),
    })
    const home = await chatHome(jobs('1'), { config: NO_FENCE })
    await during(home, 'true', () => home.write(jobs('2')))
    expect(home.read('cron/jobs.json')).toBe(jobs('2')['cron/jobs.json'])
  })

  test('another profile’s change waits there, also after a rename', async () => {
    const home = await chatHome(
      { 'profiles/work/config.yaml': '', [`profiles/work/${SKILL}`]: FILES[SKILL] },
      { config: NO_FENCE },
    )
    await runCommands(home, [`echo More >> ../profiles/work/${SKILL}`], yolo)
    const job = await renameProfile(profileAt(home.host, 'work'), 'job')
    await approve(job, 'skills', (await listPending(job))[0].id)
    expect([home.read(`profiles/job/${SKILL}`), home.has('profiles/work')]).toEqual([
      `${FILES[SKILL]}More\n`,
      false,
    ])
  })

  test('a waiting record can name no file outside the skills', async () => {
    const edit = {
      subsystem: 'skills',
      label: 'notes/.bashrc',
      path: '../user/.bashrc',
      before: null,
      after: { base64: 'eA==' },
    }
    const payload = { action: 'steps', steps: [{ subsystem: 'files', payload: [edit] }] }
    const home = await chatHome({ 'talaria/pending/a.json': JSON.stringify({ id: 'a', payload }) })
    await expect(approve(home.profile, 'skills', 'a')).rejects.toMatchObject({
      problem: { code: 'skillPathOutside' },
    })
  })

  test('while history is damaged no command runs, since nothing could be put back', async () => {
    const home = await chatHome({ 'talaria/history.db': 'Not a database' }, { config: NO_FENCE })
    const { replies } = await runCommands(home, ['touch a'], yolo)
    expect([replies[0].error, home.has('workspace/a')]).toEqual([
      expect.stringContaining('history.db'),
      false,
    ])
  })
})
