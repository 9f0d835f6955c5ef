// How often recall finds the right thing, beside plain BM25, and what it adds to a turn.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { draftPrefix } from '#core/agent/open-session.ts'
import { loadSettings } from '#core/config/settings.ts'
import { importEntries } from '#core/features/memory-editor/notes.ts'
import { recallFor } from '#core/recall/for-message.ts'
import { pickNotes, pickSkills } from '#core/recall/pick.ts'
import { writes } from '#core/sessions/schema.ts'
import { searchSessions } from '#core/sessions/search/search.ts'
import { addMessage, insertSession } from '#core/sessions/store.ts'
import { loadCatalog } from '#core/skills/catalog.ts'
import { NO_TOKENS } from '#shared/models/usage.ts'
import { IDLE_MESSAGES } from '#testing/idle-messages.ts'
import { benchHome, prose } from './homes.ts'
import { median, row } from './measure.ts'

const SETS = process.env.RECALL_SETS ?? join(import.meta.dirname, '../../shared/recall-sets')
const readSet = (name) => JSON.parse(readFileSync(join(SETS, name), 'utf8'))

/** SQLite's own BM25 with its Porter stemmer. Each document is a list of fields. */
function plainBm25(documents: string[][], weights = [1]) {
  const db = new DatabaseSync(':memory:')
  const columns = weights.map((_, at) => `field${at}`).join()
  db.exec(`CREATE VIRTUAL TABLE texts USING fts5(${columns}, tokenize = porter)`)
  const add = db.prepare(`INSERT INTO texts (rowid, ${columns}) VALUES (?, ${weights.map(() => '?').join()})`)
  for (const [at, fields] of documents.entries()) add.run(at, ...fields)
  const best = db.prepare(
    `SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts, ${weights.join()}) LIMIT ?`,
  )
  return (text: string, limit: number) =>
    best
      .all(
        [...new Set(text.toLowerCase().match(/[a-z0-9]+/g))].map((word) => `"${word}"`).join(' OR '),
        limit,
      )
      .map(({ rowid }) => Number(rowid))
}

function share(work, trials: { ours: boolean; plain?: boolean }[], least) {
  const percent = (side) => (100 * trials.filter((trial) => trial[side]).length) / trials.length
  const plain = trials[0].plain === undefined ? '' : `, plain BM25 ${percent('plain').toFixed(1)}%`
  return {
    isMet: percent('ours') >= least,
    line: `${work}: ${percent('ours').toFixed(1)}% of ${trials.length}${plain} (at least ${least}%)`,
  }
}

async function placeOf({ profile, userHome }) {
  return { profile, cwd: userHome, settings: await loadSettings(profile) }
}

const addAll = writes('addAll', (db, id: string, messages: { role: string; text: string }[], at: number) => {
  for (const { role, text } of messages)
    addMessage(
      db,
      id,
      role === 'user'
        ? { role, text }
        : { role: 'assistant', text, calls: [], model: 'scripted', stop: 'done', usage: NO_TOKENS },
      at,
    )
})

async function inConversation({ sessions, questions }, isDated: boolean) {
  const home = await benchHome({})
  const place = await placeOf(home)
  const draft = await draftPrefix(home.profile, place.settings)
  for (const [id, { messages, date }] of sessions.entries()) {
    const at = isDated ? Date.parse(`${date}T12:00`) : 0
    await insertSession(home.profile, { id: String(id), source: 'window', at, ...draft })
    await addAll(home.profile, String(id), messages, at)
  }
  const facts = sessions.flatMap((session) => session.facts)
  await importEntries(
    home.profile,
    'notes',
    facts.map(({ text }) => text),
  )
  const plainSessions = plainBm25(
    sessions.map(({ messages, date }) => [
      [isDated ? date : '', ...messages.map(({ text }) => text)].join('\n'),
    ]),
  )
  const plainNotes = plainBm25(facts.map(({ text }) => [text]))

  const trials = { sessions: [], notes: [], idle: [] }
  for (const { text, evidence } of questions) {
    const holds = (at) => sessions[at].messages.some(({ id }) => evidence.includes(id))
    const { hits } = await searchSessions(home.profile, { text, limit: 3, near: 'only' })
    trials.sessions.push({
      ours: hits.some(({ conversation }) => holds(conversation.id)),
      plain: plainSessions(text, 3).some(holds),
    })
    const right = facts.filter(({ from }) => [from].flat().some((id) => evidence.includes(id)))
    if (right.length === 0) continue
    const picked = await pickNotes({ ...place, text }, 5)
    trials.notes.push({
      ours: picked.some(({ item }) => right.some((fact) => fact.text.trim() === item.text)),
      plain: plainNotes(text, 5).some((at) => right.includes(facts[at])),
    })
  }
  for (const text of IDLE_MESSAGES) trials.idle.push((await pickNotes({ ...place, text }, 5)).length === 0)
  home.remove()
  return trials
}

async function amongSkills(tasks) {
  const corpus = globSync(join(SETS, '../skills-corpus/**/SKILL.md')).toSorted()
  const files = {
    ...Object.fromEntries(corpus.map((path) => [basename(dirname(path)), readFileSync(path, 'utf8')])),
    ...Object.assign({}, ...tasks.map(({ skills }) => skills)),
  }
  const home = await benchHome({})
  home.write(
    Object.fromEntries(Object.entries(files).map(([folder, text]) => [`skills/${folder}/SKILL.md`, text])),
  )
  const place = await placeOf(home)
  const { skills } = await loadCatalog(home.profile, place.settings)
  const folderOf = ({ path }) => basename(dirname(path))
  const plain = plainBm25(
    skills.map((skill) => [skill.name, skill.description, files[folderOf(skill)]]),
    [5, 3, 1],
  )
  const trials = { skills: [], idle: [], count: skills.length }
  for (const { text, skills: own } of tasks)
    trials.skills.push({
      ours: (await pickSkills({ ...place, text }, 3)).some(({ item }) => folderOf(item) in own),
      plain: plain(text, 3).some((at) => folderOf(skills[at]) in own),
    })
  for (const text of IDLE_MESSAGES) trials.idle.push((await pickSkills({ ...place, text }, 3)).length === 0)
  home.remove()
  return trials
}

async function quality() {
  const [homes, undated] = [[], []]
  for (const conversation of readSet('conversations.json')) {
    homes.push(await inConversation(conversation, true))
    undated.push(...(await inConversation(conversation, false)).sessions)
  }
  const library = await amongSkills(readSet('tasks.json'))
  const worst = homes
    .map(({ idle }) => idle.map((isQuiet, at) => ({ ours: isQuiet && library.idle[at] })))
    .toSorted((a, b) => a.filter(({ ours }) => ours).length - b.filter(({ ours }) => ours).length)[0]
  return [
    share(
      'The right session in three',
      homes.flatMap(({ sessions }) => sessions),
      87,
    ),
    share('The same if the sessions had no dates, a floor of our own', undated, 85),
    share(
      'The right note in five',
      homes.flatMap(({ notes }) => notes),
      72,
    ),
    share(`The right skill in three, among ${library.count}`, library.skills, 85),
    share('Nothing for a message that needs nothing (model-labelled), in the worst home', worst, 95),
  ]
}

async function cost() {
  const home = await benchHome({ skills: 2000 })
  await importEntries(
    home.profile,
    'notes',
    Array.from({ length: 10_000 }, (_, at) => prose(at, at % 10 ? 18 : 120)),
  )
  const place = await placeOf(home)
  const session = await draftPrefix(home.profile, place.settings)
  const tries = []
  for (let at = 0; at < 60; at++) {
    const began = performance.now()
    const { recall: found } = await recallFor({
      ...place,
      session,
      sent: [],
      loading: [],
      text: prose(50_000 + at, 20),
    })
    tries.push({ ms: performance.now() - began, chars: found.notes.map(({ text }) => text).join('').length })
  }
  home.remove()
  return [
    row(
      'Added to a warm turn by 10,000 notes and 2,000 skills, against the budget',
      'ms',
      median(tries.slice(1).map(({ ms }) => ms)),
      30,
      1,
    ),
    row(
      'The most of notes in one message, against the budget',
      'characters',
      Math.max(...tries.map(({ chars }) => chars)),
      1500,
      1,
    ),
  ]
}

export async function recall() {
  if (!existsSync(SETS))
    console.log(`skip The retrieval sets are not in ${SETS}. RECALL_SETS names another folder.`)
  return [...(existsSync(SETS) ? await quality() : []), ...(await cost())]
}
