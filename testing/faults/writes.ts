// One home that has been worked in, and each kind of write that a fault can strike in it.
import { cpSync, readdirSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { listHistory } from '#core/changes/history.ts'
import { add, asUser, MEMORY, patch, skillStep, writeFile } from '../changes.ts'
import { chatHome } from '../chat.ts'
import { scratchHome } from '../fixtures.ts'
import { remember } from '../model-server.ts'
import { pendingRecord, skillText } from '../scratch.ts'

/** Its patch still matches once applied, so a second time would show. */
const BATCH = [
  patch('notes', 'Steps', 'Steps+'),
  { action: 'remove_file', name: 'notes', file_path: 'references/old.md' },
  { action: 'create', name: 'fresh', content: skillText('fresh') },
  writeFile('fresh', 'assets/large.txt', 'A line of text.\n'.repeat(2000)),
]
const CALLS = {
  Remember: remember('Said in a turn'),
  Batch: { name: 'skill_manage', input: { operations: BATCH } },
  Propose: { name: 'skill_manage', input: { operations: [patch('locked', 'Steps', 'Steps+')] } },
}
const turn = (text) => ['chat', '--continue', '--format', 'stream-json', '-q', text]

/** `entries` is how many it adds to the history. */
export const WRITES = [
  { name: 'memory add', args: ['memory', 'add', 'Uses pnpm'], entries: 1 },
  { name: 'memory undo', args: ['memory', 'undo', '1'], entries: 1 },
  { name: 'memory approval', args: ['memory', 'approve', 'fact'], entries: 1 },
  { name: 'batch approval', args: ['skills', 'approve', 'batch'], entries: 1 },
  { name: 'rejection', args: ['memory', 'reject', 'fact'], entries: 0 },
  { name: 'archive', args: ['curator', 'archive', 'notes'], entries: 1 },
  { name: 'config edit', args: ['config', 'set', 'memory.memory_char_limit', '3000'], entries: 0 },
  { name: 'turn that remembers', args: turn('Remember'), entries: 1 },
  { name: 'turn with a skill batch', args: turn('Batch'), entries: 1 },
  { name: 'turn that queues', args: turn('Propose'), entries: 0 },
]

export async function workedHome() {
  const home = await chatHome(
    {
      'skills/notes/SKILL.md': skillText('notes'),
      'skills/notes/references/old.md': 'Old notes.\n',
      'skills/locked/SKILL.md': skillText('locked'),
      ...pendingRecord('fact', 'memory', { action: 'add', target: 'user', content: 'Likes tea' }),
      ...pendingRecord('batch', 'skills', { action: 'batch', operations: BATCH }),
    },
    { config: '# Kept through every edit.\nmemory:\n  nudge_interval: 0\n' },
  )
  await asUser(home, add('First fact'))
  await asUser(home, add('Second fact'))
  await asUser(home, skillStep(writeFile('notes', 'scripts/run.sh')))
  await home.cli(['skills', 'lock', 'locked'])
  const { id } = await home.say('Hello')

  function answer({ body }) {
    home.model.reply(answer)
    const last = body.messages.at(-1)
    const asked = Object.keys(CALLS).find((word) => JSON.stringify(last.content).includes(word))
    return last.role === 'user' && asked ? { calls: [CALLS[asked]] } : { text: 'Done.' }
  }
  home.model.reply(answer)
  return { ...home, sessionId: id, memory: home.read(MEMORY) }
}

export function copyOf(home) {
  const copy = scratchHome()
  cpSync(home.dir, copy.dir, { recursive: true })
  return copy
}

export const everythingIn = (home) => readdirSync(home.dir, { recursive: true, encoding: 'utf8' }).toSorted()
export const temporariesIn = (home) => everythingIn(home).filter((name) => name.endsWith('.tmp'))

/** The user's files, without bookkeeping. A new record has a random id and the time, so only its payload counts. */
export function filesOf(home): Record<string, string> {
  const { 'skills/.usage.json': usage = '{}', ...files } = home.snapshot()
  JSON.parse(usage)
  return Object.fromEntries(
    Object.entries(files)
      .filter(([name]) => !/\.(lock|tmp)$/.test(name))
      .map(([name, text]) =>
        /\/[\da-f]{8}\.json$/.test(name)
          ? ['queued', JSON.stringify(JSON.parse(text).payload)]
          : [name, text],
      ),
  )
}

/** Reading it finishes or forgets what a fault left open. */
export async function historyOf({ profile }) {
  const entries = [...(await listHistory(profile, 'memory')), ...(await listHistory(profile, 'skills'))]
  return entries.map(({ actor, summary }) => `${actor}: ${summary.message}`)
}

export function rowsOf(home, file, sql) {
  const db = new DatabaseSync(home.path('talaria', file))
  try {
    return db.prepare(sql).all()
  } finally {
    db.close()
  }
}

export const damagedDatabases = (home) =>
  home
    .list('talaria')
    .filter((file) => file.endsWith('.db'))
    .filter((file) => rowsOf(home, file, 'PRAGMA integrity_check')[0].integrity_check !== 'ok')
