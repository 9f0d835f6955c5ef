import { Markdown, Marked, type MarkdownTheme, type Token } from '@earendil-works/pi-tui'
import { indent, paragraph, safe, type Block } from './text.ts'
import { accent, bold, hasColor, italic, muted, plain, struck, underline } from './theme.ts'

const THEME: MarkdownTheme = {
  heading: plain,
  link: accent,
  linkUrl: muted,
  code: (text) => (hasColor ? accent(text) : `\`${text}\``),
  codeBlock: plain,
  codeBlockBorder: muted,
  codeBlockIndent: '',
  quote: plain,
  quoteBorder: muted,
  hr: muted,
  listBullet: muted,
  bold,
  italic,
  strikethrough: (text) => (hasColor ? struck(text) : `~~${text}~~`),
  underline,
}

const parser = new Marked()

/** Nesting that is deep enough overflows the parser's stack. */
function blocksOf(source: string): Token[] {
  try {
    return parser.lexer(source)
  } catch {
    return []
  }
}

/** The link that a definition belongs to may be printed already, so the address is shown as text. */
function showDefinitions(source: string): string {
  const definitions = source.includes(']:') ? blocksOf(source).filter(({ type }) => type === 'def') : []
  return definitions.reduce((text, { raw }) => text.replace(raw, () => raw.replace('[', '\\[')), source)
}

export function markdown(text: string): Block {
  const source = showDefinitions(safe(text).trimEnd().replace(/^\n+/, ''))
  return (width) => {
    try {
      const view = new Markdown(source, 0, 0, THEME, undefined, { renderLatex: false })
      return indent((inner) => view.render(inner).map((line) => line.trimEnd()))(width)
    } catch {
      // Markdown that the renderer cannot take is shown as written.
      return paragraph(source)(width)
    }
  }
}

/** A streaming reply. Finished blocks are handed over for printing, so that only the last is redrawn. */
export class ReplyStream {
  private open = ''
  private hasNewLine = false
  private drawn?: { text: string; width: number; lines: string[]; restsUntil: number }

  push(chunk: string): void {
    // A line end may be split between two chunks.
    if (chunk.startsWith('\n') && this.open.endsWith('\r')) this.open = this.open.slice(0, -1)
    this.open += chunk.replaceAll('\r\n', '\n')
    this.hasNewLine ||= chunk.includes('\n')
  }

  takeSettled(): string {
    if (!this.hasNewLine) return ''
    this.hasNewLine = false
    // Only a whole line tells whether it starts a block or goes on with a list.
    const lines = this.open.slice(0, this.open.lastIndexOf('\n') + 1)
    const blocks = blocksOf(lines)
    const last = blocks.findLastIndex(({ type }) => type !== 'space')
    const rest = blocks.slice(last).reduce((text, { raw }) => text + raw, '')
    return last > 0 && lines.endsWith(rest) ? this.take(lines.length - rest.length) : ''
  }

  take(length = this.open.length): string {
    const taken = this.open.slice(0, length)
    this.open = this.open.slice(length)
    this.drawn = undefined
    return taken
  }

  /** A huge block is redrawn less often, which leaves time for the keyboard and the stream. */
  render(width: number): string[] {
    const { drawn, open: text } = this
    const began = performance.now()
    if (drawn?.width === width && (drawn.text === text || began < drawn.restsUntil)) return drawn.lines
    const lines = markdown(text)(width)
    this.drawn = { text, width, lines, restsUntil: began + 5 * (performance.now() - began) }
    return lines
  }
}
