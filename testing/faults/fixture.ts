// A copy of a home that a released version wrote, pointed at servers that the test has opened.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { onTestFinished } from 'vitest'
import { changesIn } from '#core/changes/record/history.ts'
import { readHealth } from '#core/external-memory/health.ts'
import { testedSkills } from '#core/features/checks/results.ts'
import { unfinishedChats } from '#core/features/telegram/store.ts'
import { lastRecalls, noteRecalls } from '#core/recall/record.ts'
import { forgetRulesIn, ruleTally } from '#core/rules/record.ts'
import { indexedStamps, updateIndex } from '#core/sessions/search/term-index.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { readLedger } from '#core/skills/usage/ledger.ts'
import { Gateway } from '../../electron/surfaces/gateway/gateway.ts'
import { scratchHome, scriptedModel } from '../fixtures.ts'
import { closing } from '../recall-home.ts'
import { startMem0 } from '../recall-servers.ts'
import { fixturesDir } from '../scratch.ts'
import { startTelegramServer } from '../telegram-server.ts'
// Loads every module that defines a database.
export { TASKS } from '#core/tasks.ts'

/** A way to read each database, as the product does. */
export const READERS = {
  'history.db': (profile) => changesIn(profile, 'memory'),
  'sessions.db': listSessions,
  'skills.db': readLedger,
  'checks.db': testedSkills,
  'recall.db': readHealth,
  // A mere look does not make these, and the first formats lack them.
  'notes.db': (profile) => noteRecalls(profile, [], '', 0).then(() => lastRecalls(profile)),
  'search.db': (profile) => updateIndex(profile, [], []).then(() => indexedStamps(profile)),
  'rules.db': (profile) => forgetRulesIn(profile, []).then(() => ruleTally(profile, '')),
  'telegram.db': (profile) => unfinishedChats(profile, ''),
}

export async function fixtureHome(name = 'format-1') {
  const facts = JSON.parse(readFileSync(join(fixturesDir, name, 'facts.json'), 'utf8'))
  const servers = {
    model: await scriptedModel(),
    mem0: await closing(startMem0()),
    telegram: await closing(startTelegramServer()),
  }
  const home = scratchHome()
  cpSync(join(fixturesDir, name, 'home'), home.dir, { recursive: true })

  const moved = new Map(Object.entries(servers).map(([key, { url }]) => [facts.servers[key], url]))
  const addresses = new RegExp([...moved.keys()].join('|'), 'g')
  for (const file of ['config.yaml', 'mem0.json'])
    home.write({ [file]: home.read(file).replace(addresses, (old) => moved.get(old)) })
  const outbox = new DatabaseSync(home.path('talaria/recall.db'))
  outbox.prepare('UPDATE outbox SET destination = ?').run(`mem0 ${servers.mem0.url}`)
  outbox.close()

  async function openGateway() {
    const gateway = new Gateway(home.profile)
    onTestFinished(() => gateway.close())
    await gateway.sync()
    return { gateway, stateOf: (service) => gateway.stateOf(service) }
  }
  return { ...home, ...servers, facts, openGateway }
}
