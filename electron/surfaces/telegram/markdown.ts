// A model's Markdown as runs of styled text. No tag is ever taken from the text itself.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import { countChars } from '#shared/lib'

export interface Style {
  tag: 'b' | 'i' | 's' | 'code' | 'pre' | 'a' | 'blockquote'
  /** A link's address, or a block's language. */
  detail?: string
}

/** Runs that share a `Style` object are inside one element. The outermost comes first. */
export interface Run {
  text: string
  styles: Style[]
}

const LONGEST_ADDRESS = 600
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00A0' }

export const plain = (text: string): Run => ({ text, styles: [] })
export const styled = (text: string, tag: Style['tag'], detail?: string): Run => ({
  text,
  styles: [{ tag, detail }],
})
export const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('')

export function joined(groups: Run[][], gap: string, styles: Style[] = []): Run[] {
  return groups
    .filter((runs) => runs.some(({ text }) => text))
    .flatMap((runs, index) => (index > 0 ? [{ text: gap, styles }, ...runs] : runs))
}

const has = (styles: Style[], tag: Style['tag']) => styles.some((style) => style.tag === tag)

/** Telegram nests no element in its own kind, and code only in a quotation. */
function within(styles: Style[], tag: Style['tag'], detail?: string): Style[] {
  if (has(styles, tag) || (tag === 'code' && has(styles, 'a'))) return styles
  const outer =
    tag === 'code' || tag === 'pre' ? styles.filter((style) => style.tag === 'blockquote') : styles
  return [...outer, { tag, detail }]
}

function link(label: Token[], href: string, styles: Style[]): Run[] {
  const url = URL.parse(href)
  const isWeb = url && /^https?:$/.test(url.protocol) && url.href.length <= LONGEST_ADDRESS
  const runs = inline(label, isWeb ? within(styles, 'a', url.href) : styles)
  const text = textOf(runs)
  if (!text.trim()) return [{ text: href, styles }]
  return isWeb || !href || href.endsWith(text) ? runs : [...runs, { text: ` (${href})`, styles }]
}

function list({ items, ordered, start }: Tokens.List, styles: Style[], depth: number): Run[] {
  const lines = items.map(({ tokens }, index) => {
    const bullet = ordered ? `${Number(start) + index}.` : '•'
    const [first, ...rest] = tokens
    const box = first?.type === 'checkbox' ? runsOf(first, styles, depth) : []
    const body = (box.length > 0 ? rest : tokens).map((token) => runsOf(token, styles, depth + 1))
    return [{ text: `${'    '.repeat(depth)}${bullet} `, styles }, ...box, ...joined(body, '\n', styles)]
  })
  return joined(lines, '\n', styles)
}

/** Telegram has no tables, so the columns are lined up in a block of code. */
function table({ header, rows }: Tokens.Table): string {
  const cellText = ({ tokens }: Tokens.TableCell) =>
    inline(tokens, [])
      .map(({ text, styles }) => {
        const address = styles.find(({ tag }) => tag === 'a')?.detail
        return address && !address.includes(text) ? `${text} (${address})` : text
      })
      .join('')
  const cells = [header, ...rows].map((row) => row.map(cellText))
  const widthOf = (text = '') => countChars(text) + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0)
  const widths = header.map((_, column) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  )
  const padded = (text: string, column: number) => text + ' '.repeat((widths[column] ?? 0) - widthOf(text))
  return cells
    .toSpliced(
      1,
      0,
      widths.map((width) => '─'.repeat(width)),
    )
    .map((row) => row.map(padded).join('  ').trimEnd())
    .join('\n')
}

const inline = (tokens: Token[], styles: Style[]) => tokens.flatMap((token) => runsOf(token, styles, 0))
const blocks = (tokens: Token[], styles: Style[]) =>
  joined(
    tokens.map((token) => runsOf(token, styles, 0)),
    '\n\n',
    styles,
  )

function runsOf(given: Token, styles: Style[], depth: number): Run[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only extensions make other tokens
  const token = given as MarkedToken
  const run = (text: string, inside = styles) => [{ text, styles: inside }]
  switch (token.type) {
    case 'space':
    case 'def':
      return []
    case 'paragraph':
      return inline(token.tokens, styles)
    case 'text':
      if (token.tokens) return inline(token.tokens, styles)
      return run(
        token.text.replace(/&(amp|lt|gt|quot|apos|nbsp);/g, (all, name: string) => ENTITIES[name] ?? all),
      )
    case 'escape':
      return run(token.text)
    case 'heading':
    case 'strong':
      return inline(token.tokens, within(styles, 'b'))
    case 'em':
      return inline(token.tokens, within(styles, 'i'))
    case 'del':
      // "~5 to ~10" is not a deletion.
      return token.raw.startsWith('~~')
        ? inline(token.tokens, within(styles, 's'))
        : [...run('~'), ...inline(token.tokens, styles), ...run('~')]
    case 'codespan':
      return run(token.text, within(styles, 'code'))
    case 'code':
      return run(token.text, within(styles, 'pre', /^[\w+#.-]{1,32}(?=\s|$)/.exec(token.lang ?? '')?.[0]))
    case 'table':
      return run(table(token), within(styles, 'pre'))
    case 'blockquote':
      return blocks(token.tokens, within(styles, 'blockquote'))
    case 'list':
      return list(token, styles, depth)
    case 'checkbox':
      return run(token.checked ? '☑ ' : '☐ ')
    case 'link':
    case 'image':
      return link(token.tokens, token.href, styles)
    case 'br':
      return run('\n')
    case 'hr':
      return run('────────')
    default:
      return run(token.raw.replace(/\n+$/, ''))
  }
}

export function fromMarkdown(markdown: string): Run[] {
  try {
    return blocks(new Lexer({ gfm: true }).lex(markdown), [])
  } catch {
    // Nested too deeply for the parser.
    return [plain(markdown)]
  }
}
