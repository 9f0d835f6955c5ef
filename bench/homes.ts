// Homes of a given size.
import { draftPrefix } from '#core/agent/open-session.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { loadSettings } from '#core/config/settings.ts'
import { createHost } from '#core/create-host.ts'
import { insert, one } from '#core/platform/sqlite.ts'
import { writes } from '#core/sessions/schema.ts'
import { addMessage, insertSession } from '#core/sessions/store.ts'
import { NO_TOKENS } from '#shared/models/usage.ts'
import { createScratch, pendingRecord, skillText } from '#testing/scratch.ts'

/** A model that is set up, and never asked. */
export const NO_SERVER =
  'model: {provider: custom, default: scripted, base_url: "http://127.0.0.1:9/v1", context_length: 128000}\n'

/** Follows a scripted model's config. Nothing is asked, reviewed or compressed. */
export const QUIET =
  '  context_length: 9000000\nmemory: {nudge_interval: 0}\nskills: {creation_nudge_interval: 0}\napprovals: {mode: "off"}\n'

const WORDS =
  `release deploy review invoice schema cache branch report backup migrate server client ticket budget design
  meeting customer payment search export folder script number window memory network update letter kernel widget`.split(
    /\s+/,
  )

/** The same text for the same seed. Its rare words make searches selective. */
export function prose(seed, words): string {
  let state = seed * 7919 + 1
  const next = (below) => (state = (state * 48_271) % 2_147_483_647) % below
  return Array.from(
    { length: words },
    () => WORDS[next(WORDS.length)] + (next(4) === 0 ? next(500) : ''),
  ).join(' ')
}

const numbered = (count, make) => Array.from({ length: count }, (_, at) => make(at))

const exchange = (count, seed = 0) =>
  numbered(count, (at) => ({
    text: prose(seed + at, at % 2 ? 60 : 15),
    ...(at % 2
      ? { role: 'assistant', calls: [], model: 'scripted', stop: 'done', usage: NO_TOKENS }
      : { role: 'user' }),
  }))

/** Copies of the session `pattern`, in one transaction: a commit for each would take minutes. */
const fillSessions = writes('fillSessions', (db, sizes: number[]) => {
  const pattern = one<object>(db, 'DELETE FROM sessions RETURNING *')
  for (const [at, size] of sizes.entries()) {
    const id = `session_${at}`
    insert(db, 'sessions', { ...pattern, id, title: `Session ${at} of ${size}`, created_at: 1.79e12 + at })
    for (const message of exchange(size, at * 10_000)) addMessage(db, id, message, 1.79e12 + at)
  }
})

/** `sessions` gives the number of messages in each. */
export async function benchHome({ config = '', skills = 0, sessions = [], pending = 0 }) {
  const home = createScratch({
    'config.yaml': config,
    'memories/MEMORY.md': numbered(10, (at) => prose(at, 15)).join('\n§\n'),
    'memories/USER.md': numbered(5, (at) => prose(at + 10, 15)).join('\n§\n'),
    ...Object.fromEntries(
      numbered(skills, (at) => [
        `skills/area-${at % 40}/skill-${at}/SKILL.md`,
        skillText(
          `skill-${at}`,
          prose(at, 500),
          `${prose(at, 18)}\nversion: 1.0.0\nmetadata:\n  hermes:\n    tags: [one, two]`,
        ),
      ]),
    ),
    ...Object.assign(
      {},
      ...numbered(pending, (at) =>
        pendingRecord(at.toString(16).padStart(8, '0'), 'memory', {
          action: 'add',
          target: 'memory',
          content: prose(at, 8),
        }),
      ),
    ),
  })
  // A user has only the cache that the program keeps for itself.
  delete home.env.NODE_COMPILE_CACHE
  const profile = profileAt(createHost({ env: home.env, userHome: home.userHome }), 'default')
  const draft = await draftPrefix(profile, await loadSettings(profile))
  if (sessions.length > 0) {
    await insertSession(profile, { id: 'pattern', source: 'window', at: 0, ...draft })
    await fillSessions(profile, sessions)
  }
  return { ...home, profile }
}
