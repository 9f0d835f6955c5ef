import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { asAgent, joined, MEMORY, memoryOf, memoryStep } from '#testing/changes.ts'
import { DIFFERENCES, reconcile, sizeOf } from './differences.ts'
import { hermes, sharedHome } from './hermes.ts'

const add = (content) => ({ action: 'add', content })
const replace = (old_text, content) => ({ action: 'replace', old_text, content })
const remove = (old_text) => ({ action: 'remove', old_text })

/** Hermes also calls it drift if one entry is over the whole limit, and that we can only have found there. */
async function expectNoDrift(home, before, limit) {
  const { entries, chars } = await memoryOf(home)
  const drift = sizeOf(before) > limit && entries.some((entry) => sizeOf(entry) > limit)
  expect(await hermes.memory()).toMatchObject({ entries, chars, drift })
}

/** Gives one call to both, on the same file. */
async function compare(home, file, limit, operations) {
  home.configure(`memory:\n  memory_char_limit: ${limit}\n`)
  home.write({ [MEMORY]: file })
  const outcome = await asAgent(home, memoryStep(operations))
  const after = home.read(MEMORY)
  expect(after !== file).toBe(outcome.status === 'saved')
  if (outcome.status === 'saved') await expectNoDrift(home, file, limit)

  const ours = outcome.status === 'refused' ? { code: outcome.problem.code } : { saved: after }
  return { after, status: outcome.status, named: await reconcile(home, { file, limit, operations, ours }) }
}

const FAMILY = '👩\u200D👧'
const EXAMPLES = {
  'an entry that would split is refused': ['A', 50, [add('B\n§\nC')], 'A'],
  'a control character inside an entry is refused': ['A', 50, [add('B\u001FC')], 'A'],
  'joined emoji pass the scan': ['', 50, [add(FAMILY)], FAMILY],
  'the mention of a path passes the scan': ['', 50, [add('Keys are in ~/.ssh')], 'Keys are in ~/.ssh'],
  'line ends in new text are saved as LF': ['', 50, [add('A\r\nB')], 'A\nB'],
  'a byte order mark is no part of the first entry': ['\uFEFFA', 50, [add('B')], joined('A', 'B')],
  'untidy spacing is no reason to refuse': ['A\n\n§\nB', 50, [remove('A')], 'B'],
  'a call that changes no entry does not rewrite the file': ['A\n', 50, [replace('A', 'A')], 'A\n'],
  'an over-limit file accepts an edit that does not lengthen it': ['ABCDE', 2, [replace('A', 'ABC')], 'ABC'],
  'a replacement that repeats an entry is saved once': [joined('A', 'B'), 50, [replace('A', 'B')], 'B'],
  'a whole entry wins over those that contain it': [joined('A', 'AB'), 50, [remove('A')], 'AB'],
  'a batch may not empty the file': [joined('A', 'B'), 50, [remove('A'), remove('B')], joined('A', 'B')],
}

test.each(Object.keys(DIFFERENCES))('unlike in Hermes, %s', async (name) => {
  const [file, limit, operations, after] = EXAMPLES[name]
  expect(await compare(await sharedHome(), file, limit, operations)).toMatchObject({ after, named: [name] })
})

test('both fill a file to exactly its limit, in code points, and no further', async () => {
  const home = await sharedHome()
  expect(await compare(home, '🙂', 6, [add('𠮷가')])).toMatchObject({ status: 'saved', named: [] })
  expect(await compare(home, '🙂', 5, [add('𠮷가')])).toMatchObject({ status: 'refused', named: [] })
})

const WORDS = [
  'tea',
  'Tea',
  'port 80',
  '🙂',
  '🇰🇷',
  '𠮷',
  '한국어',
  '日本語',
  'é',
  'e\u0301',
  '§',
  '$&',
  '\\n',
]
const SPACES = [' ', '\n', '\t', '\r\n', '\r', '\u00A0', '\u3000', '\u0085', '\u001F', '\u2028', '\f']
const AWKWARD = ['\n§\n', '\n§', '§\n', '\r\n§\r\n', FAMILY, ' in ~/.ssh ']

const mostly = (usual, rare, weight) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 })
const word = fc.constantFrom(...WORDS)
const unit = mostly(mostly(word, fc.constantFrom(...SPACES), 3), fc.constantFrom(...AWKWARD), 25)
const text = fc.string({ unit, minLength: 1, maxLength: 6 })
const plain = fc.string({ unit: word, minLength: 1, maxLength: 4 })

const byHand = fc
  .tuple(
    fc.constantFrom('', '\uFEFF', '\n'),
    fc.array(text),
    fc.constantFrom('\n§\n', '\r\n§\r\n', '\n\n§\n'),
  )
  .map(([start, entries, delimiter]) => start + entries.join(delimiter))
const startingFile = mostly(
  fc.uniqueArray(plain, { maxLength: 6 }).map((entries) => joined(...entries)),
  byHand,
  3,
)

/** Free text, or some of an entry that is there by then, since free text seldom finds one. */
const reference = fc.record({ entry: fc.nat(), length: fc.integer({ min: 2, max: 20 }) })
const operation = fc.record({
  action: fc.constantFrom('add', 'add', 'replace', 'remove'),
  content: mostly(text, reference, 8),
  old_text: mostly(reference, text, 8),
})
const call = mostly(fc.tuple(operation), fc.array(operation, { minLength: 2, maxLength: 4 }), 2)

function resolve({ action, content, old_text }, entries) {
  const textOf = (value) =>
    typeof value === 'string'
      ? value
      : Array.from(entries[value.entry % entries.length] ?? 'tea')
          .slice(0, value.length)
          .join('')
  if (action === 'add') return add(textOf(content))
  return action === 'remove' ? remove(textOf(old_text)) : replace(textOf(old_text), textOf(content))
}

test('random operations give the same bytes in both, but for those differences', { timeout: 0 }, async () => {
  const home = await sharedHome()
  const limits = fc.oneof(fc.integer({ min: 5, max: 70 }), fc.constant(2200))
  const seen = { calls: 0, savedAlike: 0 }
  await fc.assert(
    fc.asyncProperty(
      startingFile,
      limits,
      fc.array(call, { minLength: 1, maxLength: 5 }),
      async (start, limit, calls) => {
        home.write({ [MEMORY]: start })
        for (const operations of calls) {
          const { entries } = await memoryOf(home)
          const resolved = operations.map((each) => resolve(each, entries))
          const { after, status, named } = await compare(home, home.read(MEMORY), limit, resolved)
          home.write({ [MEMORY]: after })
          seen.calls++
          if (status === 'saved' && named.length === 0) seen.savedAlike++
        }
      },
    ),
  )
  // Two programs that refuse everything would agree too.
  expect(seen.savedAlike).toBeGreaterThan(seen.calls / 4)
})
