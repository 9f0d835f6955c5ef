// Every way in which a memory operation may end differently here and in Hermes 0.19.
import { expect } from 'vitest'
import { joined, MEMORY } from '#testing/changes.ts'
import { hermes } from './hermes.ts'

/** A file, its limit and one tool call, with what Talaria made of them. */
export interface Case {
  file: string
  limit: number
  operations: { action: string; content?: string; old_text?: string }[]
  ours: { saved?: string; code?: string }
}

const NO_LIMIT = 1e6
// Python's `strip`, spelled out so that it does not lean on the code under test.
const SPACE = '[\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000]+'
const strip = (text = '') => text.replace(new RegExp(`^${SPACE}|${SPACE}$`, 'g'), '')
const withLf = (text) => text.replace(/\r\n?/g, '\n')
const piecesOf = (file) => withLf(file).split('\n§\n').map(strip).filter(Boolean)
const tidy = (file) => joined(...new Set(piecesOf(file)))
export const sizeOf = (text) => Array.from(text).length

export async function inHermes(home, { file, limit, operations }: Case) {
  if (operations.length === 0) return sizeOf(file) <= limit ? { saved: file } : { error: 'over the limit' }
  home.write({ [MEMORY]: file })
  const input = operations.length === 1 ? operations[0] : { operations }
  const { success, error } = await hermes.call('memory_within', limit, input)
  return success ? { saved: home.read(MEMORY) } : { error }
}

const textsOf = ({ operations }: Case) =>
  operations.flatMap(({ content, old_text }) => [content ?? '', old_text ?? ''])

const mapOperations = ({ operations }: Case, change) =>
  operations.map(({ action, content, old_text }) => ({
    action,
    content: content && change(content),
    old_text: old_text && change(old_text),
  }))

/** A call that changes no entry leaves our file as it was, whichever that is. */
function startingFrom(file, given: Case): Case {
  return { ...given, file, ours: given.ours.saved === given.file ? { saved: file } : given.ours }
}

/** What only Hermes's scan objects to is swapped, everywhere, for harmless text of its length. */
const passesOurScan = (text, harmless, objection) => (given: Case, theirs) => {
  if (!objection.test(theirs.error ?? '')) return undefined
  const swap = (value) => value?.replaceAll(text, harmless)
  expect(textsOf(given).join()).toContain(text)
  const ours = { ...given.ours, saved: swap(given.ours.saved) }
  return { ...given, file: swap(given.file), operations: mapOperations(given, swap), ours }
}

/** Has Hermes take the operations singly, up to the first that `mend` has a file for. Returns the rest. */
async function pastStep(home, given: Case, mend): Promise<Case | undefined> {
  let file = tidy(given.file)
  for (const [index, operation] of given.operations.entries()) {
    const step = await inHermes(home, { ...given, file, limit: NO_LIMIT, operations: [operation] })
    const mended = mend(step, operation, piecesOf(file))
    if (mended !== undefined) {
      const limit = Math.max(given.limit, sizeOf(tidy(given.file)))
      return { ...given, file: mended, limit, operations: given.operations.slice(index + 1) }
    }
    if (step.saved === undefined) return undefined
    file = step.saved
  }
  return undefined
}

/**
 * Each returns undefined unless it is at work in a case. Otherwise it returns the case without its cause, on
 * which the two must then agree, or 'refused' once it has checked a refusal that is ours alone.
 */
export const DIFFERENCES: Record<string, (given: Case, theirs, home) => unknown> = {
  // On purpose.
  'an entry that would split is refused'(given) {
    if (given.ours.code !== 'entrySplits') return undefined
    const written = given.operations.map(({ content }) => withLf(strip(content)))
    const culprit = [...written, ...piecesOf(given.file)].find((entry) => `${entry}\n`.includes('\n§\n'))
    expect(culprit).toBeDefined()
    expect(piecesOf(joined(culprit, 'next'))).not.toEqual([culprit, 'next'])
    return 'refused'
  },
  'a control character inside an entry is refused'(given) {
    if (given.ours.code !== 'scanRefused') return undefined
    const written = given.operations.map(({ content }) => withLf(strip(content)))
    expect(written.join()).toMatch(/(?![\t\n])\p{Cc}/u)
    return 'refused'
  },
  'joined emoji pass the scan': passesOurScan('\u200D', '+', /Blocked.*U\+200D/),
  'the mention of a path passes the scan': passesOurScan('~/.ssh', '~/.ssx', /Blocked.*ssh_access/),
  'line ends in new text are saved as LF'(given) {
    if (!textsOf(given).some((text) => text.includes('\r'))) return undefined
    return { ...given, operations: mapOperations(given, withLf) }
  },
  'a byte order mark is no part of the first entry'(given) {
    return given.file.startsWith('\uFEFF') ? startingFrom(given.file.slice(1), given) : undefined
  },
  'untidy spacing is no reason to refuse'(given, theirs) {
    const isUntidy = strip(withLf(given.file)) !== joined(...piecesOf(given.file))
    if (!isUntidy || !/round-trip/.test(theirs.error ?? '')) return undefined
    return startingFrom(tidy(given.file), given)
  },
  'a call that changes no entry does not rewrite the file'(given, theirs) {
    const isOnlyTidied = given.ours.saved === given.file && theirs.saved === tidy(given.file)
    return isOnlyTidied ? startingFrom(theirs.saved, given) : undefined
  },
  'an over-limit file accepts an edit that does not lengthen it'(given, theirs) {
    const size = sizeOf(tidy(given.file))
    if (size <= given.limit || !/round-trip|would (put|be at)|over the limit/.test(theirs.error ?? ''))
      return undefined
    return { ...given, limit: size }
  },
  'a replacement that repeats an entry is saved once': (given, _, home) =>
    pastStep(home, given, ({ saved }, { action }, before) => {
      const repeats = saved && action === 'replace' && new Set(piecesOf(saved)).size < before.length
      return repeats ? tidy(saved) : undefined
    }),

  // As later versions of Hermes do.
  'a whole entry wins over those that contain it': (given, _, home) =>
    pastStep(home, given, ({ error }, { action, old_text, content }, before) => {
      if (!error?.startsWith('Multiple entries') || !before.includes(strip(old_text))) return undefined
      const fresh = action === 'replace' ? content : ''
      return tidy(joined(...before.map((entry) => (entry === strip(old_text) ? strip(fresh) : entry))))
    }),
  'a batch may not empty the file'(given, theirs) {
    if (given.ours.code !== 'batchEmpties') return undefined
    expect(theirs).toEqual({ saved: '' })
    return 'refused'
  },
}

/** Fails unless Hermes ends with our bytes, or refuses as we did. Returns the differences that this took. */
export async function reconcile(home, first: Case): Promise<string[]> {
  const named: string[] = []
  let given = first
  for (;;) {
    const theirs = await inHermes(home, given)
    if (theirs.saved === given.ours.saved) return named

    let next
    for (const [name, explain] of Object.entries(DIFFERENCES)) {
      next = await explain(given, theirs, home)
      if (!next) continue
      named.push(name)
      break
    }
    if (next === 'refused') return named
    if (!next || named.length > 20) expect.fail(`Unexplained: ${JSON.stringify({ given, theirs, named })}`)
    given = next
  }
}
