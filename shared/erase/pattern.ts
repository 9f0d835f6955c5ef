// A text as regular expressions that find it in any case, spacing or JSON escaping, and under Markdown's emphasis.

const EMPHASIS = '[*_`~]{0,3}'
const BACKSLASHES = String.raw`\\{1,8}`
const GAP = String.raw`(?:\s|${BACKSLASHES}[nrtf])+`

const hex = (char: string) => char.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))
const literal = (char: string) => hex(char).reduce((all, unit) => `${all}\\u${unit}`, '')
const escaped = (char: string) => hex(char).reduce((all, unit) => `${all}${BACKSLASHES}u${unit}`, '')

function patternOf(piece: string): string {
  if (/^\w$/.test(piece)) return piece
  if (/^\s/.test(piece)) return GAP
  if (piece.startsWith('\\')) return String.raw`\\+`
  const forms = [...new Set([piece, piece.toLowerCase(), piece.toUpperCase(), piece.normalize('NFD')])]
  const quoting = piece === '"' || piece === '/' ? String.raw`\\{0,15}` : ''
  return `(?:${forms.flatMap((form) => [quoting + literal(form), escaped(form)]).join('|')})`
}

/** One pattern for each character, or for each run of spaces or of backslashes. */
export function patternsOf(text: string): string[] {
  const pieces = text.normalize('NFC').match(/\s+|\\+|[^]/gu) ?? []
  const isLetter = (piece = '') => /^[\p{L}\p{N}]/u.test(piece)
  return pieces.map((piece, at) => {
    const isWordEdge = at > 0 && !(isLetter(piece) && isLetter(pieces[at - 1]))
    return (isWordEdge ? EMPHASIS : '') + patternOf(piece)
  })
}
