// Searches the home, the cache and the window's folder byte by byte, so that a report rests on what is on disk.
import { basename, dirname, join, relative } from 'node:path'
import { listProfiles, SECRET_NAMES, type Profile } from '#core/config'
import { exists, isInside, slashed, userFolder } from '#core/platform'
import type { Holder } from '#shared/erase'
import { phrase, type Phrase } from '#shared/problems'
import { storeOf } from './register.ts'
import { searchFolder } from './search-folder.ts'

/** The runtimes that the launcher downloads into the cache folder. */
const RUNTIME = /^(node|electron|hermes)-\d/
/** Hermes's installer puts the program itself in the home. */
const HERMES_PROGRAM = 'hermes-agent'
/** A profile, or what it keeps besides its stores. Any other link may lead to the whole disk. */
const OWN_LINK = /^(|profiles|memories|pending|talaria|state\.db|\.env)$/
const DRAFT_FOLDERS = ['Local Storage', 'IndexedDB']

const unsearched = (path: string): Holder => ({ what: phrase('notSearched'), path })

async function surveyHome(profile: Profile, text: string): Promise<Holder[]> {
  const { host } = profile
  const profiles = (await listProfiles(host)).toSorted((a, b) => b.dir.length - a.dir.length)
  const ownerOf = (path: string) => profiles.find(({ dir }) => isInside(dir, path)) ?? profile
  const nameOf = (path: string) => slashed(relative(ownerOf(path).dir, path))

  function describe(path: string): Phrase {
    const [owner, name] = [ownerOf(path), nameOf(path)]
    if (owner.id !== profile.id) return phrase('inProfile', { name: owner.id })
    const erase = storeOf(name)?.erase
    if (typeof erase === 'object') return erase
    if (SECRET_NAMES.includes(name)) return phrase('inSettings')
    return phrase(/^(state\.db|sessions\/|logs\/|cron\/output\/)/.test(name) ? 'inHermes' : 'inOtherFile')
  }

  const program = join(host.root, HERMES_PROGRAM)
  const { holding, unread } = await searchFolder(host, host.root, text, {
    skips: (path) => path === program,
    follows: (path) => storeOf(nameOf(path)) !== undefined || OWN_LINK.test(nameOf(path)),
  })
  return [
    ...holding.map((path) => ({ what: describe(path), path })),
    ...[...unread, ...((await exists(program)) ? [program] : [])].map(unsearched),
  ]
}

async function surveyCache({ host }: Profile, text: string): Promise<Holder[]> {
  const cache = userFolder(host, 'cache')
  const { holding, unread } = await searchFolder(host, cache, text, {
    skips: (path) => dirname(path) === cache && RUNTIME.test(basename(path)),
  })
  return [...holding.map((path) => ({ what: phrase('inCache'), path })), ...unread.map(unsearched)]
}

/** Chromium renames its files as it works, so drafts are listed by their folder. */
async function surveyWindow({ host }: Profile, text: string, dir: string): Promise<Holder[]> {
  // On macOS the downloaded models are in this folder too.
  const { holding, unread } = await searchFolder(host, dir, text, {
    skips: (path) => path === join(dir, 'models'),
  })
  const holders = holding.map((path): Holder => {
    const names = slashed(relative(dir, path)).split('/')
    const at = names.findIndex((name) => DRAFT_FOLDERS.includes(name))
    if (at < 0) return { what: phrase('inWindow'), path }
    // Further down are the folders of other homes' windows.
    return { what: phrase(at === 0 ? 'inDrafts' : 'inWindow'), path: join(dir, ...names.slice(0, at + 1)) }
  })
  return [...holders, ...unread.map(unsearched)]
}

export async function surveyDisk(profile: Profile, text: string, windowDir: string): Promise<Holder[]> {
  const holders = [
    ...(await surveyHome(profile, text)),
    ...(await surveyCache(profile, text)),
    ...(await surveyWindow(profile, text, windowDir)),
  ]
  return [...new Map(holders.map((holder) => [holder.path, holder])).values()]
}
