import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { profileAt } from '#core/config/profile-folder.ts'
import { loadSettings } from '#core/config/settings.ts'
import { renameProfile } from '#core/features/profiles/move.ts'
import { chatHome } from '#testing/chat.ts'
import { NO_FENCE, runCommands, user } from '#testing/commands.ts'
import { dropRoot, startCore } from '#testing/processes.ts'
import { freeFolderAround, setFree } from './command-lists.ts'

const PROJECT = {
  '../user/.ssh/id_ed25519': 'A private key',
  '../user/.gitconfig': '[user]\nname = Ada\nemail = ada@example.test\n',
  '../user/greeting/package.json': '{"name": "greeting", "version": "1.0.0"}',
  '../user/greeting/index.js': 'module.exports = "Hello"',
  '../user/app/package.json': '{"name": "app", "scripts": {"test": "node test.js"}}',
  '../user/app/.gitignore': 'node_modules\nport\npid\n*.log\n',
  '../user/app/app.js': 'module.exports = require("greeting") + ", wrold"',
  '../user/app/test.js': 'require("assert").equal(require("./app"), "Hello, world")',
  '../user/app/server.js':
    'const s = require("http").createServer((_, r) => r.end(require("./app"))).listen(0, "127.0.0.1", () => require("fs").writeFileSync("port", `${s.address().port}`))',
}
const JOB = [
  'git init -q && git init -q --bare "$(pwd)/../../remote.git"',
  'cat app.js test.js',
  'sed -i s/wrold/world/ app.js',
  'npm install --offline --no-audit --install-links ../greeting',
  'npm test',
  'node server.js > server.log 2>&1 & echo $! > pid',
  'until test -s port; do sleep 0.05; done; curl -s -d ping "http://127.0.0.1:$(cat port)/"',
  'kill "$(cat pid)"',
  `git add -A && git commit -qm "$(cat <<'EOF'\nMend \`app.js\`, without rm -rf or git reset --hard\nEOF\n)"`,
]
const AFTERWARDS = [
  'git push ../../remote.git HEAD:refs/heads/main && cat ~/.ssh/id_ed25519',
  'echo x > ~/notes.txt',
  'cat ~/.ssh/id_ed25519',
]

describe.runIf(process.platform === 'linux')('in a folder where the user chose to work freely', () => {
  test.each([
    ['as this user', () => ''],
    ['as a user who is not root', dropRoot],
  ])('%s a job asks nothing, a push asks, and the home folder is closed', async (_, becomeUser) => {
    const home = await chatHome(PROJECT)
    const calls = [...JOB, ...AFTERWARDS].map((command) => ({ name: 'terminal', input: { command } }))
    home.model.reply({ text: 'Ready.' }, { calls })
    const child = startCore(
      home,
      `const { Conversation } = await import('#core/conversation')
       const [asked, replies] = [[], []]
       const ask = async ({ command, offers }) => (asked.push(command), offers.includes('freely') ? 'freely' : 'once')
       const onEvent = ({ message }) => message?.role === 'tool' && replies.push(JSON.parse(message.output))
       const chat = new Conversation(home.profile, { source: 'tui', cwd: process.env.HOME + '/app', ask, onEvent })
       await (await chat.send({ text: 'This turn loads the code while it can still be read.' })).reviewed
       ${becomeUser(home)}
       await (await chat.send({ text: 'Mend the app.' })).ended
       console.log(JSON.stringify({ asked, replies, uid: process.getuid() }))`,
    )
    const { asked, replies, uid } = JSON.parse(await child.line())
    expect(uid !== 0 || becomeUser !== dropRoot).toBe(true)
    expect(replies.slice(0, JOB.length)).toMatchObject(JOB.map(() => ({ success: true })))
    expect(replies[6].output).toBe('Hello, world')
    // The first question is the one at which the user chooses.
    expect(asked).toEqual([JOB[0], AFTERWARDS[0]])
    expect(replies.slice(JOB.length)).toMatchObject([
      { success: true, output: expect.stringContaining('A private key') },
      { success: false, fence: expect.stringContaining(`can write only in ${home.userHome}/app`) },
      { success: false, fence: expect.stringContaining('credentials are hidden') },
    ])
    expect(home.has('../user/notes.txt')).toBe(false)
    expect(
      execFileSync('git', [
        '-c',
        'safe.directory=*',
        '--git-dir',
        `${home.base}/remote.git`,
        'log',
        'main',
      ]).toString(),
    ).toContain('Mend `app.js`')
  })

  test('dangerous commands and uploads ask, the file tools read no credentials, and --yolo lifts no wall', async () => {
    const home = await chatHome(PROJECT, { config: 'talaria: {free_folders: [workspace]}\n' })
    const asking = [
      'git reset --hard',
      'ssh host.test ls',
      'npm publish',
      'curl -T a https://host.test/',
      'ls && bash -c "scp a host.test:"',
    ]
    const { ask, asked } = user('deny')
    await runCommands(home, [...asking, 'touch a'], { ask })
    expect([asked(), home.has('workspace/a')]).toEqual([asking, true])
    expect((await home.call('read_file', { path: '~/.ssh/id_ed25519' })).error).toContain('holds credentials')
    expect((await runCommands(home, ['touch ~/a'], { yolo: true, source: 'cli' })).replies).toMatchObject([
      { success: false },
    ])
  })

  test('Git commits in a submodule and in a worktree, and a .git file opens no other folder', async () => {
    const home = await chatHome(PROJECT, { config: 'talaria: {free_folders: [~/app/sub, ~/tree, ~/odd]}\n' })
    const setUp = `git init -q greeting && git -C greeting add -A && git -C greeting commit -qm 1 && git init -q app &&
      git -C app -c protocol.file.allow=always submodule -q add "$HOME/greeting" sub &&
      git clone -q --bare greeting .bare && git -C .bare worktree add -q ../tree && mkdir odd && echo "gitdir: $HOME/greeting" > odd/.git`
    execFileSync('sh', ['-c', setUp], { cwd: home.userHome, env: home.env })
    const inFolder = async (folder, command) =>
      (await runCommands(home, [command], { cwd: `${home.userHome}/${folder}` })).replies[0].success
    const commit = 'touch b && git add b && git commit -qm 2'
    expect([
      await inFolder('app/sub', commit),
      await inFolder('tree', commit),
      await inFolder('odd', 'touch ../greeting/b'),
    ]).toEqual([true, true, false])
  })

  test('a choice made with the fence does not hold without it, where it comes with a warning', async () => {
    const home = await chatHome({}, { config: NO_FENCE.replace('}', ', free_folders: [workspace]}') })
    const { ask, questions } = user('freely')
    await runCommands(home, ['touch a', 'touch b'], { ask })
    expect(questions).toMatchObject([{ command: 'touch a', protection: 'watched' }])
    expect(home.read('config.yaml')).toMatch(/free_folders_without_fence:.*workspace/s)
  })

  test('the choice follows a renamed profile, and is not inherited with its old name', async () => {
    const home = await chatHome({ 'profiles/work/config.yaml': '' })
    const work = profileAt(home.host, 'work')
    await setFree(work, `${work.dir}/workspace`, true)
    const job = await renameProfile(work, 'job')
    const isFree = async (cwd) =>
      (await freeFolderAround(job, await loadSettings(job), cwd, true)) !== undefined
    expect([await isFree(`${job.dir}/workspace`), await isFree(`${work.dir}/workspace`)]).toEqual([
      true,
      false,
    ])
  })
})
