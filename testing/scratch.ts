// Scratch homes, for the unit tests and the Electron tests alike.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'

export const projectDir = join(import.meta.dirname, '..')
export const fixturesDir = join(import.meta.dirname, 'fixtures')

/** Real skills by other authors, kept beside the project. Tests also pass without them. */
export const corpusDir = join(projectDir, '..', 'shared', 'skills-corpus')
export const hasCorpus = existsSync(corpusDir)

export function skillText(name, body = `Steps of ${name}.`, description = `About ${name}.`) {
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`
}

/** A record as Hermes queues it. */
export function pendingRecord(id, subsystem, payload, extra = {}) {
  const record = {
    id,
    subsystem,
    action: payload.action,
    summary: 'queued',
    origin: 'foreground',
    created_at: 1_798_176_247.5,
  }
  return { [`pending/${subsystem}/${id}.json`]: JSON.stringify({ ...record, payload, ...extra }, null, 2) }
}

export function createScratch(files = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'talaria-test-')))
  const dir = join(base, 'home')
  const userHome = join(base, 'user')
  for (const folder of [dir, userHome]) mkdirSync(folder)

  const scratch = {
    base,
    dir,
    userHome,
    /** No key or setting of the machine's own reaches a process under test. */
    env: {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      HOME: userHome,
      USERPROFILE: userHome,
      HERMES_HOME: dir,
      // Shared, or every command under test would compile everything afresh.
      NODE_COMPILE_CACHE: join(projectDir, 'node_modules', '.cache', 'compiled'),
    },
    path: (...names) => join(dir, ...names),
    read: (name) => readFileSync(join(dir, name), 'utf8'),
    has: (name) => existsSync(join(dir, name)),
    list: (name) => (scratch.has(name) ? readdirSync(join(dir, name)).toSorted() : []),
    write(more) {
      for (const [name, content] of Object.entries<string | Uint8Array>(more)) {
        mkdirSync(dirname(join(dir, name)), { recursive: true })
        writeFileSync(join(dir, name), content)
      }
    },
    copyFixture: (name) => cpSync(join(fixturesDir, name), dir, { recursive: true }),
    /** Every file that is Hermes's, with its bytes. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(dir, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
          .filter((name) => !name.startsWith('talaria'))
          .map((name) => [name, readFileSync(join(dir, name), 'latin1')]),
      ),
    remove: () => rmSync(base, { recursive: true, force: true, maxRetries: 3 }),
  }
  scratch.write(files)
  return scratch
}

/** A git repository beside the home, with these files. */
export function repositoryIn(scratch, files, name = 'repo') {
  const all = { '.git/HEAD': 'ref: refs/heads/main\n', ...files }
  scratch.write(Object.fromEntries(Object.entries(all).map(([file, text]) => [`../${name}/${file}`, text])))
  return join(scratch.base, name)
}

/** A clock that only moves when told to. */
export function fakeClock(start = '2030-01-01T00:00:00Z') {
  let time = Date.parse(start)
  return { now: () => time, pass: (days) => void (time += days * 86_400_000) }
}
