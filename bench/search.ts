// Search over 100,000 messages, against the query that any program would have to make.
import { _electron } from '@playwright/test'
import { sqlite } from '#core/platform/sqlite.ts'
import { searchSessions } from '#core/sessions/search/search.ts'
import { launchOptions } from '../e2e/support/app.ts'
import { benchHome } from './homes.ts'
import { medians, row } from './measure.ts'

/** A rare word, two of them, and a word that most messages have. */
const QUERIES = ['invoice417', 'schema31 budget42', 'kernel']

const timed = (work) => async () => {
  const began = performance.now()
  await work()
  return { ms: performance.now() - began }
}

export async function search() {
  const home = await benchHome({ sessions: Array(1000).fill(100) })
  const db = new (sqlite().DatabaseSync)(home.path('talaria', 'bare.db'))
  db.exec(`ATTACH '${home.path('talaria', 'sessions.db')}' AS ours;
    CREATE VIRTUAL TABLE bare USING fts5 (folded, tokenize = 'trigram');
    INSERT INTO bare (rowid, folded) SELECT id, folded FROM ours.search_text;
    INSERT INTO bare (bare) VALUES ('optimize'); DETACH ours`)
  const bare = db.prepare(
    "SELECT rowid, snippet(bare, 0, '[', ']', '', 64) FROM bare WHERE bare MATCH ? ORDER BY rank LIMIT 50",
  )

  const rows = []
  for (const text of QUERIES) {
    const [ours, other] = await medians([
      timed(() => searchSessions(home.profile, { text, limit: 50 })),
      timed(() => bare.all(text)),
    ])
    rows.push(row(`Search for “${text}”, against bare FTS5`, 'ms', ours.ms, other.ms, 2))
  }
  db.close()
  rows.push(await mainProcessStall(home))
  home.remove()
  return rows
}

async function mainProcessStall(home) {
  const app = await _electron.launch(launchOptions(home))
  const page = await app.firstWindow()
  await page.getByRole('navigation').waitFor()
  const find = `talaria.call('search.find', ${JSON.stringify({ profile: 'default', text: QUERIES.at(-1), limit: 50 })})`
  const [{ stall, ms }] = await medians([
    () =>
      app.evaluate(async ({ BrowserWindow }, script) => {
        const delay = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
        delay.enable()
        const began = performance.now()
        const answer = await BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script)
        delay.disable()
        if (!answer.ok) throw new Error(answer.problem.code)
        return { ms: performance.now() - began, stall: delay.max / 1e6 }
      }, find),
  ])
  await app.close()
  return row('The main process’s longest pause, against that search', 'ms', stall, ms, 0.1)
}
