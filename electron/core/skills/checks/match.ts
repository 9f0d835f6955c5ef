// Whether an answer says a text. Models vary in case, spacing, emphasis and digit grouping; none is a fault.

const GROUPED = /(?<![\d.]|\d,)[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*(?!\d)/g
const ZERO_CENTS = /(?<![\d.])(\d+)(?:\.0+|,00)(?![.,]?\d)/g

function canonical(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[*`]|(?<![\p{L}\d])_+|(?<!_)_+(?![\p{L}\d_])/gu, '')
    .replaceAll('−', '-')
    .replace(GROUPED, (number) => number.replace(/\D/g, ''))
    .replace(ZERO_CENTS, '$1')
    .replace(/\s+/g, ' ')
    .replaceAll(' :', ':')
    .trim()
}

export const isBlank = (text: string) => canonical(text) === ''

/** Numbers and Latin words must match whole. Korean words need not, since particles attach to them. */
export function says(answer: string, text: string): boolean {
  const wanted = canonical(text)
  const pattern = [
    /^\d/.test(wanted) && String.raw`(?<!\d[.,]?|(?<![\p{L}\d])-\p{Sc}?)`,
    /^\p{sc=Latin}/u.test(wanted) && String.raw`(?<!\p{sc=Latin})`,
    wanted.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`),
    /\d$/.test(wanted) && String.raw`(?![.,]?\d)`,
    /\p{sc=Latin}$/u.test(wanted) && String.raw`(?!\p{sc=Latin})`,
  ]
  return new RegExp(pattern.filter(Boolean).join(''), 'u').test(canonical(answer))
}
