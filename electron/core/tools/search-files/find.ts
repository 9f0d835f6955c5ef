// The two kinds of search, as ripgrep is asked for them and as it answers.
import { CODE_PAGES, decodeAnyText, fileMatcher, ripgrep } from '#core/platform'
import { parseJson, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'

export const MAX_RESULTS = 100

export interface Place {
  dir: string
  /** The one file in `dir` to search. */
  file?: string
  glob?: string | null
  signal: AbortSignal
}

export interface Found {
  /** From `dir`. */
  path: string
  line?: number
  /** The whole line, and about where in it the match is. Absent for a name, and in a file that is not text. */
  text?: string
  column?: number
}

/** `found` holds one more than is shown, if there are more. */
export interface Findings {
  found: Found[]
  complaints: string
}

/** A glob that fits everything is left out, since to ripgrep it also means what Git ignores. */
function globArguments(glob?: string | null): string[] {
  const plain = glob?.replace(/^\.\//, '') ?? ''
  if (/^[*/]*$|^\*\.\*$/.test(plain)) return []
  return [`--iglob=${/^[^!].*\//.test(plain) ? `**/${plain}` : plain}`]
}

const plainPath = (path: string) => path.replace(/^\.\//, '')

export async function findNames(place: Place, pattern: string): Promise<Findings> {
  const found: Found[] = []
  const fits = fileMatcher(place.glob || '*')
  const args = ['--files', ...globArguments(/[*?[{]/.test(pattern) ? pattern : `*${pattern}*`)]
  const complaints = await ripgrep({ ...place, args }, (line) => {
    if (fits(plainPath(line))) found.push({ path: plainPath(line) })
    return found.length <= MAX_RESULTS
  })
  return { found, complaints }
}

/** ripgrep gives what is not UTF-8 in base64. */
function bytesOf(field: unknown): Buffer {
  const text = valueAt(field, ['text'])
  return typeof text === 'string'
    ? Buffer.from(text)
    : Buffer.from(textOf(valueAt(field, ['bytes'])), 'base64')
}

async function matchIn(data: unknown): Promise<Found> {
  const path = plainPath(bytesOf(valueAt(data, ['path'])).toString())
  const bytes = bytesOf(valueAt(data, ['lines']))
  const start = Number(valueAt([valueAt(data, ['submatches'])].flat()[0], ['start']) ?? 0)
  // A log that was cut short by a crash has NULs, but no text has the other low bytes.
  if (bytes.some((byte) => byte > 0 && byte < 7)) return { path }
  const readable = (part: Buffer) => part.filter((byte) => byte !== 0)
  return {
    path,
    line: Number(valueAt(data, ['line_number'])),
    text: (await decodeAnyText(readable(bytes)))?.text.replace(/[\r\n]+$/, ''),
    column: Buffer.from(readable(bytes.subarray(0, start))).toString().length,
  }
}

export async function findLines(
  place: Place,
  pattern: string,
  mayShow: (path: string) => Promise<boolean>,
): Promise<Findings> {
  const found: Found[] = []
  const args = [
    '--json',
    '--text',
    '--crlf',
    '--engine=auto',
    `--max-count=${MAX_RESULTS + 1}`,
    `--regexp=${pattern}`,
    ...globArguments(place.glob),
  ]
  async function take(line: string): Promise<boolean> {
    if (!line.startsWith('{"type":"match"')) return true
    const match = await matchIn(valueAt(parseJson(line), ['data']))
    const isKnown = match.text === undefined && found.some(({ path }) => path === match.path)
    if (!isKnown && (await mayShow(match.path))) found.push(match)
    return found.length <= MAX_RESULTS
  }
  const complaints = await ripgrep({ ...place, args }, take)
  if (/^rg: (regex|the literal|error parsing glob|PCRE2: error compiling)/.test(complaints))
    throw failure('patternInvalid', {
      cause: /^(?:error: |PCRE2: |rg: (?!regex))(.*)/m.exec(complaints)?.[1] ?? complaints,
    })
  // ripgrep reads files as Unicode, in which a legacy file has none of these letters.
  for (const encoding of /\P{ASCII}/u.test(pattern) ? Object.values(CODE_PAGES) : [])
    if (found.length === 0) await ripgrep({ ...place, args: [...args, `--encoding=${encoding}`] }, take)
  return { found, complaints }
}
