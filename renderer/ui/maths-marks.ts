// Models mark maths in four ways, and the parser reads one. The same signs also stand for prices and variables.
import { codeSpans } from './markdown-tree.ts'

const MATHS = new RegExp(
  [
    /\$\$([^]{1,4000}?)\$\$/,
    /\\\[(?=\s|[^\]]*[=^_\\].*\\\])([^]{1,4000}?)\\\]/,
    /(?<![\w/])\\\((.{1,500}?)\\\)/,
    /(?<![\w$\\])\$(?=\S)([^$\n`]{1,500})(?<=[^\s(/-])\$(?![\w${(])/,
    /\$\$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)
/** Words between two signs that are no pair, as in "$10 (or 10$)" and "$$ in bash, and $$ in make". */
const PROSE = /^[ \d][^\n\\^_={}]*\p{L}{2} [^\n\\^_={}]*$/u

function marked(formula: string, isDisplay: boolean, lineBefore: string, lineAfter: string): string {
  if (formula.includes('\n')) return `$$${formula}$$`
  const standsAlone = isDisplay && !lineBefore.trim() && !lineAfter.trim()
  const gap = standsAlone ? `\n${lineBefore}` : ''
  return `$$${gap}${formula.trim()}${gap}$$`
}

/** Undefined if there is no maths. Code is never changed. */
export function withMathsMarked(text: string): string | undefined {
  if (text.search(MATHS) < 0) return undefined
  let [result, from, hasMaths] = ['', 0, false]
  for (const [start, end] of [...codeSpans(text), [text.length, text.length] as const]) {
    const offset = from
    result += text
      .slice(from, start)
      .replace(
        MATHS,
        (whole, dollars?: string, brackets?: string, round?: string, short?: string, at = 0) => {
          const formula = dollars ?? brackets ?? round ?? short
          if (formula === undefined || PROSE.test(dollars ?? short ?? ''))
            return whole.replaceAll('$$', String.raw`\$\$`)
          hasMaths = true
          const [first, after] = [offset + Number(at), offset + Number(at) + whole.length]
          const lineBefore = text.slice(text.lastIndexOf('\n', first) + 1, first)
          const lineAfter = /.*/.exec(text.slice(after))?.[0] ?? ''
          return marked(formula, (dollars ?? brackets) !== undefined, lineBefore, lineAfter)
        },
      )
    result += text.slice(start, end)
    from = end
  }
  return hasMaths ? result : undefined
}
