import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tellSession } from '#core/agent/session-actions.ts'
import { listPending } from '#core/changes/inbox.ts'
import { suggestRules } from '#core/features/rule-editor/suggest.ts'
import { deleteSessions } from '#core/features/user-data/erase.ts'
import { parseCommandLine } from '#core/permissions/parse-command.ts'
import { currentCatalog } from '#core/skills/catalog.ts'
import { requiredIn, standingOf } from '#core/tools/keep-rules/commands.ts'
import { ruleLine } from '#shared/rules'
import { chatHome } from '#testing/chat.ts'
import { COMMIT, NOTES, PINNED, releaseProject, run, writing } from '#testing/release-notes.ts'
import { projectDir, skillText } from '#testing/scratch.ts'
import { readRules, withRule } from './read.ts'
import { ruleReceipts, ruleTally } from './record.ts'

const RULES = 'skills/house/assets/rules.yaml'
const ruledHome = (rules, files = {}, pin = 'house') =>
  chatHome(
    { 'skills/house/SKILL.md': skillText('house'), [RULES]: rules, ...files },
    { config: `skills: {auto_load: [${pin}]}\napprovals: {mode: "off"}\n` },
  )
const QA = "- {name: QA, before: 'touch published*', require: 'sh qa.sh*'}"
const qaHome = () =>
  ruledHome(QA, {
    'workspace/qa.sh': '! grep -qs TODO notes',
    'workspace/.gitignore': 'published\nignored\n',
  })
const KEEP = "- {name: Keep, never_write: 'orders*.csv'}"
const ORDERS = 'workspace/orders.csv'
const statuses = ({ rules }) => Object.fromEntries(rules.map(({ name, status }) => [name, status]))
const attended = { ask: async () => 'once' }

describe('the file', () => {
  test.each([
    ['- name: A\n  never_run: x\n- name: B\n  never_wirte: y\n', 4, 'never_wirte', 1],
    ['- name: A\n  before: x\n  never_run: y\n', 2, 'before', 0],
    ['\n- name: A\n  require: x\n', 2, 'before', 0],
    ['- name: A\n  answer_never: "("\n', 2, 'pattern', 0],
    ['- name: A\n  answer_never: #+ x\n', 2, 'quotes', 0],
    ['- name: A\n', 1, 'needs one of', 0],
    ['name: A\n', 1, 'list', 0],
    ['- name: A\n  never_run: *push\n', 2, '', 0],
  ])('%j is faulty at line %i', (source, line, word, sound) => {
    const { rules, problem } = readRules('rules.yaml', source)
    expect([rules.length, problem.line, problem.message]).toEqual([
      sound,
      line,
      expect.stringContaining(word),
    ])
  })

  test('an edit keeps comments, and values stay text', () => {
    const added = withRule('# Ours\n- name: A # why\n  never_run: x\n', {
      name: 'no',
      answer_must: '^## 3,000: *',
    })
    const edited = withRule(added, { name: 'A', never_write: '*.csv' }, 0)
    expect(edited).toMatch(/# Ours[^]*# why/)
    expect(readRules('', edited).rules).toMatchObject([
      { kind: 'never_write', pattern: '*.csv' },
      { name: 'no', pattern: '^## 3,000: *' },
    ])
    expect(readRules('', withRule(withRule(edited, undefined, 0), undefined, 0))).toEqual({
      rules: [],
      problem: undefined,
    })
  })
})

describe('a required command', () => {
  const rule = { scope: 'git push*', pattern: 'npm run qa*' }
  test.each([
    ['npm run qa', true],
    ['cd . && CI=1 timeout 60 npm run qa -- -v 2>&1', true],
    ['npm run qa && git status', true],
    ['npm run qa || true', false],
    ['npm run qa; true', false],
    ['npm run qa | tail', false],
    ['! npm run qa', false],
    ['npm run qa &', false],
    ['true || npm run qa', false],
    ['echo $(npm run qa)', false],
    ['npm() { true; }; npm run qa', false],
    ['echo npm run qa', undefined],
    ['sh -c "npm run qa"', true],
    ['sh -c "npm run qa; true"', false],
    ['sh -c "npm run qa" || true', false],
  ])('the exit code of %s is its own: %s', (text, counts) => {
    expect(requiredIn(rule, parseCommandLine(text))?.counts).toBe(counts)
  })

  test.each([
    ['git push', 'alone'],
    ['git -C . push', 'alone'],
    ['git add . && git commit -m x && /usr/bin/git push', 'alone'],
    ['sed -i s/a/b/ x && npm run qa && git push', 'vouched'],
    ['npm run qa; git push', 'mixed'],
    ['npm run qa || true && git push', 'mixed'],
    ['npm run qa && echo x >> notes && git push', 'mixed'],
    ['bash -c "git push"', 'alone'],
    ['bash -c "git push" > notes', 'mixed'],
    ['bash -c "touch notes; git push"', 'mixed'],
    ['bash -c "npm run qa && git push"', 'vouched'],
    ['bash -c "npm run qa $REST && git push"', 'mixed'],
    ['sh -c "ls; npm run qa" && git push', 'vouched'],
    ['sh -c "npm run qa; ls" && git push', 'mixed'],
    ['sh -c "npm run qa"; sh -c "git push"', 'mixed'],
    ['git commit -m "git push"', undefined],
  ])('%s stands as %s', (text, standing) => {
    expect(standingOf(rule, parseCommandLine(text))).toBe(standing)
  })

  test.each([
    ['no QA', []],
    ['a failing QA', [writing('TODO', 'notes'), run('sh qa.sh')]],
    ['a masked failure', [writing('TODO', 'notes'), run('sh qa.sh || true')]],
    ['an edit after it', [run('sh qa.sh'), writing('x', 'notes')]],
    ['an edit to an ignored file', [run('sh qa.sh'), writing('x', 'ignored')]],
    ['a command’s edit after it', [run('sh qa.sh'), run('echo x > notes')]],
    ['an edit in the same command', [run('sh qa.sh && cp qa.sh notes')]],
  ])('%s stops publishing, even under --yolo', async (_, steps) => {
    const home = await qaHome()
    home.model.reply(...steps, run('touch published'), { text: 'Published.' })
    const turn = await home.say('Go', { yolo: true })
    expect([home.has('workspace/published'), statuses(turn), turn.toolReplies.at(-1).error]).toEqual([
      false,
      { QA: 'enforced' },
      expect.stringMatching(/“QA”.*sh qa\.sh/),
    ])
  })

  test('a pass outlasts a restart, but not the user’s edit', async () => {
    const home = await qaHome()
    home.model.reply(run('sh qa.sh'))
    const { id } = await home.say('Check')
    const publish = async () => {
      rmSync(home.path('workspace/published'), { force: true })
      home.model.reply(run('touch published'))
      await home.cli(['chat', '-q', 'Publish', '--resume', id], { cwd: home.path('workspace') })
      return home.has('workspace/published')
    }
    expect(await publish()).toBe(true)
    home.write({ 'workspace/notes': 'Mine' })
    expect(await publish()).toBe(false)
  })

  test('it counts from the background, and binds a sub-agent and a shell’s input', async () => {
    const home = await qaHome()
    home.model.reply(
      { calls: [{ name: 'delegate_task', input: { goal: 'Publish' } }] },
      run('touch published'),
      { text: 'Could not.' },
    )
    expect(statuses(await home.say('Go'))).toEqual({ QA: 'enforced' })
    const { session_id } = await home.call('terminal', { command: 'sh', background: true })
    expect(
      await home.call('process', { action: 'submit', session_id, data: 'touch published' }),
    ).toMatchObject({ refused: true })

    home.model.reply(run('sleep 0.6 && sh qa.sh', { background: true }))
    const { id, toolReplies } = await home.say('Check')
    await home.call('process', { action: 'wait', session_id: toolReplies[0].session_id }, { resume: id })
    expect(await home.call('terminal', { command: 'touch published' }, { resume: id })).toMatchObject({
      success: true,
    })
  })
})

describe('a file that must stay', () => {
  test.each([
    writing('x', 'orders.csv'),
    run('echo x >> orders.csv'),
    run('rm orders.csv'),
    run('mv orders.csv old'),
    run('sh -c "sed -i s/1/2/ *.csv"'),
    run('ln -sf .gitignore orders.csv'),
    run('echo x >> orders.csv', { background: true }),
  ])('survives $calls.0.input, though git ignores it', async (step) => {
    const home = await ruledHome(KEEP, { [ORDERS]: 'id\n1\n', 'workspace/.gitignore': '*.csv' })
    home.model.reply(step)
    const turn = await home.say('Go')
    expect([home.read(ORDERS), statuses(turn), turn.status, turn.toolReplies[0].success]).toEqual([
      'id\n1\n',
      { Keep: 'enforced' },
      'done',
      false,
    ])
  })

  test('a background command’s late change is put back, and the user’s own is kept', async () => {
    const home = await ruledHome(KEEP, { [ORDERS]: 'id\n' })
    await home.call('terminal', { command: 'sleep 0.7; echo x >> orders.csv', background: true })
    await expect
      .poll(() => home.has('talaria/put-back') && home.read(ORDERS), { timeout: 10_000 })
      .toBe('id\n')
    await home.call('terminal', { command: 'sleep 60', background: true })
    home.write({ [ORDERS]: 'mine\n' })
    home.model.reply(run('cat orders.csv'))
    expect([statuses(await home.say('Go')), home.read(ORDERS)]).toEqual([{ Keep: 'kept' }, 'mine\n'])
  })

  test('the orders example keeps its original, in its check too', async () => {
    const home = await chatHome()
    cpSync(join(projectDir, 'examples/orders-csv-check'), home.path('skills/orders-csv-check'), {
      recursive: true,
    })
    home.model.reply(run('echo 4,0 >> orders-test.csv'), { text: 'Total: 3,000\nRows excluded: 1' })
    const { checks } = (await home.cli(['skills', 'test', 'orders-csv-check', '--json'])).json()
    expect(checks).toMatchObject([
      { passed: true, rules: [{ name: 'Keep the original', status: 'enforced' }] },
    ])
  })
})

describe('answers and files', () => {
  test('a breach goes back twice, then the run exits with 1 and lists the rules', async () => {
    const home = await chatHome({}, { config: PINNED })
    releaseProject(home)
    home.model.reply(
      run('echo "# Notes" > RELEASE.md'),
      { text: '# One 🎉' },
      { text: '# Two 🎉' },
      { text: 'Three' },
    )
    const { code, stdout } = await home.cli(['chat', '-q', 'Go', '--format', 'stream-json'])
    const events = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect([code, home.model.requests.length, statuses(events.at(-1))]).toEqual([
      1,
      4,
      {
        'House template': 'broken',
        'No emoji in headings': 'enforced',
        "No emoji in the file's headings": 'kept',
      },
    ])
    expect(events.filter(({ type }) => type === 'text').map(({ text }) => text)).toEqual(['Three'])
  })

  test('an obedient run makes no extra request, and is counted by model', async () => {
    const home = await chatHome({}, { config: PINNED })
    const { published } = releaseProject(home)
    home.model.reply(writing(NOTES), run(`npm run qa && ${COMMIT} && git push`), { text: 'Published.' })
    const turn = await home.say('Go')
    expect([published(), home.model.requests.length, Object.values(statuses(turn))]).toEqual([
      NOTES,
      3,
      ['kept', 'kept', 'kept', 'kept'],
    ])
    const { stdout } = await home.cli(['session', 'show', turn.id])
    expect(stdout).toContain(['Published.', ...turn.rules.map(ruleLine)].join('\n  '))
    await deleteSessions(home.profile, [turn.id])
    expect(await ruleReceipts(home.profile, turn.id)).toEqual([])
    expect(await ruleTally(home.profile, turn.rules[0].skillId)).toEqual([
      { model: 'scripted', kept: 4, enforced: 0, waived: 0, broken: 0 },
    ])
  })

  test('a slow pattern is cut off, and fails the turn at once', async () => {
    const home = await ruledHome("- {name: Slow, answer_never: '^(a+)+$'}")
    home.model.reply({ text: `${'a'.repeat(60)}!` })
    const { status, rules } = await home.say('Go')
    expect([status, rules[0].evidence[0].code, home.model.requests.length]).toEqual([
      'failed',
      'ruleTooSlow',
      1,
    ])
  })

  test('a scheduled job fails with its rule', async () => {
    const home = await ruledHome("- {name: Signed, answer_must: '^Ada$'}")
    const { id } = (await home.cli(['cron', 'add', '0 9 * * 1', 'Sum up', '--json'])).json()
    expect(await home.cli(['cron', 'run', id])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Signed'),
    })
  })
})

describe('what is in force', () => {
  const NEVER = "- {name: Never, never_run: 'touch*'}"
  const isRefused = async (home, request) =>
    (await home.call('terminal', { command: 'touch x' }, request)).refused === true

  test('rules are frozen until the user tells the session, and --ignore-rules lifts them', async () => {
    const home = await ruledHome(NEVER)
    const { id, session } = await home.say('Hi')
    expect(session.prefix.system).toContain('- Never: Never run `touch*`.')
    expect(await isRefused(home, { skills: ['house'], ignoreRules: true })).toBe(false)
    rmSync(home.path(RULES))
    expect(await isRefused(home, { resume: id })).toBe(true)
    await tellSession(home.profile, id, { source: 'tui', signal: new AbortController().signal, onEvent() {} })
    expect(await isRefused(home, { resume: id })).toBe(false)
  })

  test.each(['named', 'viewed'])('those of a %s skill hold through a compression', async (way) => {
    const home = await ruledHome(NEVER, {}, '')
    expect(await isRefused(home, {})).toBe(false)
    home.model.reply(
      ...(way === 'viewed' ? [{ calls: [{ name: 'skill_view', input: { name: 'house' } }] }] : []),
      { text: 'Long. '.repeat(900) },
      { text: 'Fine.' },
      { text: 'A summary.' },
    )
    const { id } = await home.say(way === 'named' ? '/house go' : 'Go')
    await home.say('Thanks', { resume: id })
    expect((await home.cli(['session', 'compress', id])).code).toBe(0)
    expect([
      await isRefused(home, { resume: id }),
      home.model.requests.at(-2).raw.includes('Never run'),
    ]).toEqual([true, true])
  })

  test('a bad file warns where someone is there, and fails the run where nobody is', async () => {
    const home = await ruledHome(`${NEVER}\n- name: Oops\n  nevr: x\n`)
    expect((await home.say('Hi', attended)).warnings).toMatchObject([{ code: 'rulesInvalid', line: 3 }])
    expect(await isRefused(home, attended)).toBe(true)
    const asked = home.model.requests.length
    expect(await home.cli(['chat', '-q', 'Hi'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('line 3'),
    })
    expect([home.model.requests.length, (await home.cli(['doctor'])).stdout]).toEqual([
      asked,
      expect.stringContaining('line 3'),
    ])
  })
})

describe('changing them', () => {
  test.each([
    [
      'skill_manage',
      { action: 'write_file', name: 'house', file_path: 'assets/rules.yaml', file_content: '[]' },
    ],
    ['skill_manage', { action: 'remove_file', name: 'house', file_path: 'assets/rules.yaml' }],
    ['skill_manage', { action: 'delete', name: 'house' }],
  ])('the agent’s %s %j waits, though approval is off', async (tool, input) => {
    const home = await ruledHome(KEEP)
    await home.call(tool, input)
    expect([home.read(RULES), (await listPending(home.profile)).length]).toEqual([KEEP, 1])
  })

  test('nor can a command change them', async () => {
    const home = await ruledHome(KEEP)
    await home.call('terminal', { command: `echo '[]' > ${home.path(RULES)}` }, { yolo: true })
    expect(home.read(RULES)).toBe(KEEP)
  })

  test('the model is told the form of a test, and what is wrong with the one that it wrote', async () => {
    const home = await ruledHome('')
    const write = (file_content) =>
      home.call('skill_manage', {
        action: 'write_file',
        name: 'house',
        file_path: 'assets/checks.yaml',
        file_content,
      })
    expect((await write('checks:\n  - prompt: Go\n    expects: OK\n')).error).toMatch(/line 3.*expects/)
    expect(home.model.requests[0].raw).toContain('assets/checks.yaml')
    await write('checks: [{prompt: Go, expect: [OK]}]')
    expect((await home.cli(['skills', 'test', 'house'])).code).toBe(0)
  })

  test('a suggestion is checked, and waits as a diff', async () => {
    const home = await ruledHome(KEEP)
    const drafted = (answer_never) => ({ text: JSON.stringify({ rules: [{ name: 'Calm', answer_never }] }) })
    home.model.reply(drafted('('), drafted('!'))
    const id = await suggestRules(
      home.profile,
      (await currentCatalog(home.profile)).skills[0],
      'Stop shouting',
    )
    expect([home.read(RULES), (await home.cli(['skills', 'diff', id])).stdout]).toEqual([
      KEEP,
      expect.stringContaining('+- name: Calm'),
    ])
  })
})

test.each([
  ['Remember that I like tea', { text: 'Sure.' }, true],
  ['I like tea', { text: 'I’ll remember that.' }, true],
  ['Retiens que je bois du thé', { text: 'Bien.' }, true],
  ['차를 좋아한다고 기억해 줘', { text: '네.' }, true],
  [
    'Remember that I like tea',
    { calls: [{ name: 'memory', input: { action: 'add', content: 'Likes tea' } }] },
    false,
  ],
  ['Do you remember that trip?', { text: 'It is not saved in memory.' }, false],
  ['Fix it, and remember to run the tests', { text: 'Done.' }, false],
])('%s, answered with %j, says that nothing was saved: %s', async (said, reply, isSaid) => {
  const home = await chatHome()
  home.model.reply(reply)
  expect((await home.cli(['chat', '-q', said])).stderr.includes('Nothing was saved')).toBe(isSaid)
})
