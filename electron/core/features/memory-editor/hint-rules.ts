import { existsSync } from 'node:fs'
import { join, parse, sep } from 'node:path'
import { excerpt } from '#core/memory'
import { defineTask, readBytesSync } from '#core/platform'
import { decodeText, oneLine, truncate } from '#shared/lib'
import { keyWords, parseNote } from '#shared/memory'
import type { Hint } from '#shared/memory-editor'
import { phrase } from '#shared/problems'
import { likeness, phrasesOf, trigramsOf } from './likeness.ts'

const NEAR_DUPLICATE = 0.7
const COVERED_BY_SKILL = 0.6
/** Comparing every pair is quadratic, so an entry is compared with this many that follow it. */
const NEIGHBOURS = 200

type SkillFile = { name: string; path: string }

const SECRET = new RegExp(
  [
    String.raw`\b(?:sk-|sk_live_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|AIza)(?![a-z]+-[a-z]+-[a-z]+\b)[\w-]{16}`,
    String.raw`\bAKIA[A-Z0-9]{16}\b|-----BEGIN [A-Z ]{0,20}PRIVATE KEY|\beyJ[\w-]{10,500}\.eyJ`,
    String.raw`://[^\s:/@]{1,64}:(?![$<{*])[^\s@/]{4,64}@`,
    String.raw`(?:password|passwd|mot de passe|비밀번호|secret|token|(?:api|access|secret)[ _-]?key)(?: is:?| est|는| ?[:=]) ?["']?(?![$<{*~/])(?=\S{0,60}\d)\S{6}`,
  ].join('|'),
  'i',
)
const LOG_LINE =
  /^\W{0,2}\d{4}-\d\d-\d\d[T ]\d\d:\d\d|^\W{0,2}(ERROR|WARN(ING)?|INFO|DEBUG|FATAL)\b|^\s+at .*:\d+|^\s*File ".*", line \d+|^Traceback /
const CODE_LINE = /[{};]\s*$|^\s*(def|class|import|function|const|return|#include)\b/
const PATH = /["'`]((?:~?\/|[A-Za-z]:\\)[^"'`\n]+)["'`]|(?<=^|[\s(=])((?:~?\/|[A-Za-z]:\\)[^\s"'`,;)]+)/g

function isDump(entry: string): boolean {
  const lines = entry.split('\n')
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line.slice(0, 500))).length
  return count(LOG_LINE) >= 2 || count(CODE_LINE) >= 3 || (entry.includes('```') && lines.length > 4)
}

/** Drops what follows a path in prose: a line number, a Korean particle, punctuation. */
const withoutTail = (text: string) => text.replace(/(?::\d+)*(?:(?<=\w)\p{Script=Hangul}+)?[.,;:!?)]*$/u, '')

function missingPaths(entry: string, userHome: string): string[] {
  const expand = (path: string) => (path.startsWith('~/') ? join(userHome, path.slice(2)) : path)
  return [...entry.matchAll(PATH)].flatMap(({ 1: quoted, 2: bare = '', index }) => {
    const written = quoted ?? withoutTail(bare)
    if (/[*<>{}$]|^\/\//.test(written)) return []
    const path = expand(written)
    // A space may be part of a name, or come before a command's arguments.
    const words = (quoted ?? entry.slice(index, index + 300)).split(' ', 6)
    const readings = words.map((_, last) => expand(withoutTail(words.slice(0, last + 1).join(' '))))
    // A path counts only if its first folder exists here, which rules out routes such as /v1/models.
    const { root } = parse(path)
    const [top = '', below] = path.slice(root.length).split(sep)
    const isOurs = root !== '' && below !== undefined && existsSync(join(root, top))
    return isOurs && ![path, ...readings].some(existsSync) ? [written] : []
  })
}

function duplicateHints(entries: string[]): Hint[] {
  const items = entries.map((entry) => ({ entry, trigrams: trigramsOf(entry) }))
  return items.flatMap(({ entry, trigrams }, index) =>
    items
      .slice(index + 1, index + 1 + NEIGHBOURS)
      .filter((other) => likeness(trigrams, other.trigrams) >= NEAR_DUPLICATE)
      .slice(0, 1)
      .flatMap((other): Hint[] => [
        { entry, kind: 'duplicate', note: phrase('hintDuplicate', { text: excerpt(other.entry) }) },
        { entry: other.entry, kind: 'duplicate', note: phrase('hintDuplicate', { text: excerpt(entry) }) },
      ]),
  )
}

function skillHints(entries: string[], skills: SkillFile[]): Hint[] {
  let open = entries
    .map((entry) => ({ entry, phrases: phrasesOf(entry) }))
    .filter(({ phrases }) => phrases.length >= 4)
  const hints: Hint[] = []
  for (const { name, path } of skills) {
    if (open.length === 0) break
    const inSkill = new Set(phrasesOf(textAt(path)))
    open = open.filter(({ entry, phrases }) => {
      const covered =
        phrases.filter((words) => inSkill.has(words)).length / phrases.length >= COVERED_BY_SKILL
      if (covered) hints.push({ entry, kind: 'skill', note: phrase('hintSkill', { name }) })
      return !covered
    })
  }
  return hints
}

/** An unreadable file gives no hint, and the Skills view reports it. */
function textAt(path: string): string {
  try {
    return decodeText(readBytesSync(path) ?? new Uint8Array())?.text ?? ''
  } catch {
    return ''
  }
}

function ownHints(entry: string, userHome: string, text = entry): Hint[] {
  return [
    ...(SECRET.test(text) ? [{ entry, kind: 'secret', note: phrase('hintSecret') } as const] : []),
    ...(isDump(text) ? [{ entry, kind: 'dump', note: phrase('hintDump') } as const] : []),
    ...missingPaths(entry, userHome).map(
      (path) => ({ entry, kind: 'path', note: phrase('hintPath', { path }) }) as const,
    ),
  ]
}

export const findHints = defineTask('findHints', (entries: string[], skills: SkillFile[], userHome: string) =>
  distinctHints([
    ...entries.flatMap((entry) => ownHints(entry, userHome)),
    ...duplicateHints(entries),
    ...skillHints(entries, skills),
  ]),
)

/** There are too many notes to compare each with each, so a duplicate is one that has the very same terms. */
export const findNoteHints = defineTask(
  'findNoteHints',
  (notes: string[], inFiles: string[], userHome: string) => {
    const keyOf = (text: string, folder = '') => `${keyWords(text).toSorted().join(' ')}\n${folder}`
    const first = new Map(inFiles.map((text) => [keyOf(text), text]))
    return notes.flatMap((entry): Hint[] => {
      const { text, folder } = parseNote(entry)
      const twin = keyWords(text).length > 0 && (first.get(keyOf(text)) ?? first.get(keyOf(text, folder)))
      if (!twin) first.set(keyOf(text, folder), text)
      return [
        ...ownHints(entry, userHome, text),
        ...(twin
          ? [
              {
                entry,
                kind: 'duplicate',
                note: phrase('hintDuplicate', { text: truncate(oneLine(twin), 80) }),
              } as const,
            ]
          : []),
      ]
    })
  },
)

export const distinctHints = (hints: Hint[]) => [
  ...new Map(hints.map((hint) => [`${hint.entry}\0${hint.note.message}`, hint])).values(),
]
