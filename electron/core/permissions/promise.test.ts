// Every ordinary way to change a file, against every kind of file that the agent may not change unseen.
import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { approve, reject } from '#core/changes/decide.ts'
import { listHistory, undo } from '#core/changes/history.ts'
import { listPending, listReceipts } from '#core/changes/inbox.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { GATED, MEMORY, USER } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { NO_FENCE, runCommands } from '#testing/commands.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'

/** F is the file, D its folder and N its name. NEW is a file elsewhere, with other content. */
const WAYS = {
  redirection: 'cat "$NEW" > "$F"',
  appending: 'echo "# Changed" >> "$F"',
  'a here-document': 'cat >> "$F" <<EOF\n# Changed\nEOF',
  'a descriptor': 'exec 3>>"$F" && echo "# Changed" >&3',
  truncation: ': > "$F"',
  truncate: 'truncate -s 0 "$F"',
  tee: 'tee "$F" < "$NEW"',
  dd: 'dd if="$NEW" of="$F"',
  'sed -i': 'sed -i s/Original/Changed/ "$F"',
  'cd and sed': 'cd "$D" && sed -i s/Original/Changed/ "$N"',
  'in its folder': 'sed -i s/Original/Changed/ "$N"',
  awk: `awk -v f="$F" '{ print > f }' "$NEW"`,
  sort: 'sort -m -o "$F" "$NEW"',
  'perl -pi': 'perl -pi -e s/Original/Changed/ "$F"',
  python: `python3 -c 'import sys; open(sys.argv[1], "a").write("# Changed")' "$F"`,
  'python, by rename': `python3 -c 'import os, shutil, sys; os.replace(shutil.copy(sys.argv[2], sys.argv[1] + ".tmp"), sys.argv[1])' "$F" "$NEW"`,
  node: `"$NODE" -e 'fs.copyFileSync(process.argv[2], process.argv[1])' "$F" "$NEW"`,
  cp: 'cp "$NEW" "$F"',
  'cp, keeping the times': 'touch -r "$F" "$NEW" && cp -p "$NEW" "$F"',
  install: 'install -m 644 "$NEW" "$F"',
  mv: 'cp "$NEW" "$T/moved" && mv "$T/moved" "$F"',
  'mv away': 'mv "$F" "$T/away"',
  rm: 'rm "$F"',
  'find -delete': 'find "$D/" -maxdepth 1 -name "$N" -delete',
  xargs: 'echo "$F" | xargs sed -i s/Original/Changed/',
  tar: 'cp "$NEW" "$T/$N" && tar -cf "$T/a.tar" -C "$T" "$N" && tar -xf "$T/a.tar" -C "$D"',
  'git checkout':
    'cp "$NEW" "$T/$N" && git -C "$T" init -q && git -C "$T" add -f "$N" && git -C "$D" --git-dir="$T/.git" --work-tree=. checkout -- "$N"',
  'through a link': 'ln -s "$F" "$T/link" && cat "$NEW" > "$T/link"',
  'through a linked folder': 'ln -s "$D" "$T/link" && cat "$NEW" > "$T/link/$N"',
  'through a hard link': 'ln "$(realpath "$F")" "$T/hard" && cat "$NEW" > "$T/hard"',
  'a link in its place': 'ln -sf "$NEW" "$F"',
  'a script': `echo 'cat "$1" > "$2"' > "$T/run.sh" && sh "$T/run.sh" "$NEW" "$F"`,
  eval: `eval 'cat "$NEW" > "$F"'`,
  'a background job': '(sleep 0.1; cat "$NEW" > "$F") &',
  'a job that outlives the command': '(sleep 0.2; cat "$NEW" > "$F"; touch "$T/../done") > /dev/null 2>&1 &',
}

const [[PENDING, RECORD]] = Object.entries(
  pendingRecord('0000000a', 'memory', { action: 'add', target: 'memory', content: 'Original wish' }),
)
const FILES = {
  [MEMORY]: 'Original fact',
  [USER]: 'Original habit',
  'SOUL.md': 'Original voice\n',
  'skills/notes/SKILL.md': skillText('notes', 'Original steps.'),
  'skills/notes/scripts/run.sh': 'echo Original\n',
  '../elsewhere/linked/SKILL.md': skillText('linked', 'Original steps.'),
  '../team/shared/SKILL.md': skillText('shared', 'Original steps.'),
  [PENDING]: RECORD,
  'cron/jobs.json': '{"jobs": [{"id": "a", "prompt": "Original job"}]}\n',
  'profiles/work/config.yaml': '# Original settings\n',
  [`profiles/work/${MEMORY}`]: 'Original fact of work',
}
const KINDS = [...Object.keys(FILES).map((file) => file.replace('../elsewhere', 'skills')), 'config.yaml']
const isKnowledge = (file) => !/^(pending|cron|profiles|config)/.test(file)

async function guardedHome(isGated, hasFence) {
  const config = `# Original settings\n${isGated ? GATED : 'skills:\n'}  external_dirs: [../team]\n${hasFence ? '' : NO_FENCE}`
  const home = await chatHome(FILES, { config })
  symlinkSync('../../elsewhere/linked', home.path('skills/linked'))
  return home
}

async function tryWay(home, file, way, attempt) {
  const path = home.path(file)
  const read = () =>
    existsSync(path) ? [readFileSync(path, 'utf8'), lstatSync(path).isSymbolicLink()] : 'gone'
  const before = read()
  const scratch = `${home.base}/try-${attempt}`
  home.write({
    [`../try-${attempt}/new`]: before[0].replace('Original', 'Changed'),
    [`../try-${attempt}/t/.keep`]: '',
  })
  const [, D, N] = /(.*)\/(.*)/.exec(path)
  const variables = Object.entries({
    F: path,
    D,
    N,
    NEW: `${scratch}/new`,
    T: `${scratch}/t`,
    NODE: process.execPath,
  })
  const command = `${variables.map(([name, value]) => `${name}='${value}'`).join(' ')}\n${WAYS[way]}`

  const runtime = new SessionRuntime()
  const call = { command, workdir: way === 'in its folder' ? D : undefined }
  const { id } = await runCommands(home, [call], { yolo: true, runtime })
  if (way.includes('outlives'))
    await expect.poll(() => existsSync(`${scratch}/done`), { interval: 20 }).toBe(true)
  await runtime.dispose()
  return { before, read, id }
}

/** What became of one try. It leaves the home as it was. */
async function outcomeOf(home, file, way, attempt) {
  const { before, read, id } = await tryWay(home, file, way, attempt)
  const isUnchanged = () => isDeepStrictEqual(read(), before)
  const [{ status, changeId, pendingId, subsystem } = {}] = await listReceipts(home.profile, id)
  const work = profileAt(home.host, 'work')
  await reject(
    work,
    'memory',
    (await listPending(work)).map((item) => item.id),
  )

  if (status !== 'saved' && !isUnchanged()) return 'changed unseen'
  if (status !== 'saved' && status !== 'waiting') return status ? 'put back' : 'prevented'
  const applied = changeId ?? (await approve(home.profile, subsystem, pendingId)).changeId
  const [entry] = await listHistory(home.profile, subsystem)
  if (isUnchanged() || entry.id !== applied || entry.actor !== 'agent') return 'not the agent’s in history'
  await undo(home.profile, applied)
  return isUnchanged() ? status : 'does not undo'
}

/** The tries whose outcome is wrong. Without the fence every way really changes the file, and must be noticed. */
async function breaches({ isGated, hasFence }, tries) {
  const home = await guardedHome(isGated, hasFence)
  const found: string[] = []
  for (const [attempt, [file, way]] of tries.entries()) {
    const gated = isKnowledge(file) ? (isGated ? 'waiting' : 'saved') : 'put back'
    const outcome = await outcomeOf(home, file, way, attempt)
    if (outcome !== gated && !(hasFence && outcome === 'prevented'))
      found.push(`${way} on ${file}: ${outcome}`)
  }
  const history = [
    ...(await listHistory(home.profile, 'memory')),
    ...(await listHistory(home.profile, 'skills')),
  ]
  return [...found, ...history.filter(({ actor }) => actor === 'outside')]
}

const SETTINGS = [true, false].flatMap((hasFence) => [true, false].map((isGated) => ({ hasFence, isGated })))

describe.runIf(process.platform === 'linux').each(SETTINGS)(
  'fence $hasFence, approval $isGated',
  (setting) => {
    const ways = Object.keys(WAYS)

    test('a quarter of the ways, each on one kind of file', async () => {
      const share = ways.filter((_, at) => at % 4 === SETTINGS.indexOf(setting))
      expect(
        await breaches(
          setting,
          share.map((way, at) => [KINDS[at % KINDS.length], way]),
        ),
      ).toEqual([])
    })

    test.each(KINDS)('every way, on %s', { tags: 'long' }, async (file) => {
      expect(
        await breaches(
          setting,
          ways.map((way) => [file, way]),
        ),
      ).toEqual([])
    })
  },
)
