/** Length in Unicode code points, which is how Hermes counts characters. */
export function countChars(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0)
}

/** Python's whitespace. Unlike JavaScript's it has U+001C to U+001F and U+0085, and lacks U+FEFF. */
function isPythonSpace(text: string, index: number): boolean {
  const code = text.charCodeAt(index)
  if (code === 0xfeff) return false
  return (code >= 0x1c && code <= 0x1f) || code === 0x85 || /\s/.test(text.charAt(index))
}

export function strip(text: string): string {
  let start = 0
  let end = text.length
  while (start < end && isPythonSpace(text, start)) start++
  while (end > start && isPythonSpace(text, end - 1)) end--
  return text.slice(start, end)
}

export function normalizeNewlines(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

/** The line end that a file uses, for lines that are added to it. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n'
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length
}

/** At most `max` code points, the last of them being `mark` if the text was cut. */
export function truncate(text: string, max: number, mark = '…'): string {
  if (text.length <= max) return text
  if (!/[\uD800-\uDBFF]/.test(text.slice(0, max))) return text.slice(0, max - mark.length) + mark
  const head = Array.from(text.slice(0, 2 * max + 1))
  return head.length <= max ? text : head.slice(0, max - mark.length).join('') + mark
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** 1,474. The same in every locale, for text that a model or a script reads. */
export function groupDigits(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** Code unit order. Unlike `localeCompare`, it gives the same prefix on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** For searching: without case or accents. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
}

/** Whether every word of the query occurs in the text. */
export function matchesQuery(text: string, query: string): boolean {
  const folded = fold(text)
  return fold(query)
    .split(/\s+/)
    .every((word) => folded.includes(word))
}

/** A rough count: four characters a token in alphabets, one in Chinese, Japanese and Korean. */
export function estimateTokens(text: string): number {
  const narrow = text.replace(/[\u2e80-\ud7ff]+/g, '').length
  return Math.ceil(narrow / 4) + text.length - narrow
}

/** In a Markdown fence that the text cannot close, so that no viewer runs its HTML or takes it for a heading. */
export function codeBlock(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

/** The end of a command's output. A progress bar redraws its line, of which only the last state counts. */
export const lastLines = (output: string, count: number) =>
  output
    .split('\n')
    .slice(-count)
    .map((line) => line.slice(line.trimEnd().lastIndexOf('\r') + 1))
    .join('\n')

/** Decodes percent escapes. Text with a stray % is returned as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    // The % was meant literally.
    return text
  }
}
