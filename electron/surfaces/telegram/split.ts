// Cuts styled text into messages. The text is cut first and its tags are written after, so none can break.
import { textOf, type Run, type Style } from './markdown.ts'

/** Telegram counts the text alone against 4,096; here the tags count too. */
const MESSAGE_UNITS = 4000
/** Telegram drops the formatting beyond this many elements. */
const MAX_ELEMENTS = 100
const graphemes = new Intl.Segmenter()

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;')

function tagsOf({ tag, detail }: Style): [open: string, close: string] {
  if (!detail) return [`<${tag}>`, `</${tag}>`]
  return tag === 'a'
    ? [`<a href="${escape(detail)}">`, '</a>']
    : [`<pre><code class="language-${escape(detail)}">`, '</code></pre>']
}

function render(runs: Run[]) {
  let [html, plain, elements] = ['', '', 0]
  let open: Style[] = []
  for (const { text, styles } of [...runs, { text: '', styles: [] }]) {
    let kept = 0
    while (kept < open.length && open[kept] === styles[kept]) kept++
    for (const style of open.slice(kept).toReversed()) {
      html += tagsOf(style)[1]
      const address = style.tag === 'a' ? style.detail : undefined
      if (address && !plain.endsWith(address.replace(/\/$/, '')) && !plain.endsWith(address))
        plain += ` (${address})`
    }
    for (const style of styles.slice(kept)) html += tagsOf(style)[0]
    elements += styles.length - kept
    open = styles
    html += escape(text)
    plain += text
  }
  return { html, plain, fits: html.length <= MESSAGE_UNITS && elements <= MAX_ELEMENTS }
}

function slice(runs: Run[], from: number, to = Infinity): Run[] {
  const sliced: Run[] = []
  let at = 0
  for (const { text, styles } of runs) {
    if (at >= to) break
    const part = text.slice(Math.max(0, from - at), to - at)
    if (part) sliced.push({ text: part, styles })
    at += text.length
  }
  return sliced
}

function mostThatFits(runs: Run[], length: number): number {
  let [low, high] = [1, length]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (render(slice(runs, 0, middle)).fits) low = middle
    else high = middle - 1
  }
  return low
}

/** Where the first message ends: before a block of code that it cannot hold, or at the widest gap near its end. */
function firstCut(runs: Run[]): number {
  const head = slice(runs, 0, 2 * MESSAGE_UNITS + 2)
  const text = textOf(head)
  const most = mostThatFits(head, text.length)
  if (most === text.length) return most

  let [start, earliest] = [0, Math.ceil(most / 2)]
  let afterCode: number | undefined
  for (const run of head) {
    const end = start + run.text.length
    if (run.styles.some(({ tag }) => tag === 'pre' || tag === 'code')) {
      if (start > 0 && start < most && end > most && render([run]).fits) return start
      // Never cut inside code that fits.
      if (end >= earliest && end <= most) earliest = afterCode = end
    }
    start = end
  }
  const gap = ['\n\n', '\n', ' ']
    .map((space) => text.lastIndexOf(space, most - space.length) + space.length)
    .find((after) => after > earliest)
  return characterStart(text, gap ?? afterCode ?? most)
}

/** The start of the grapheme at an index. A grapheme longer than a message is split anyway. */
function characterStart(text: string, index: number): number {
  const start = graphemes.segment(text).containing(index)?.index
  return start || ((text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index)
}

/** Each message as HTML, and as plain text in case that is refused. */
export function toMessages(runs: Run[]): { html: string; plain: string }[] {
  const messages: { html: string; plain: string }[] = []
  let rest = slice(
    runs.map(({ text, styles }) => ({ text: text.toWellFormed(), styles })),
    0,
  )
  while (rest.length > 0) {
    const cut = firstCut(rest)
    const first = slice(rest, 0, cut)
    const { html, plain } = render(first)
    // Telegram refuses a message of nothing but spaces.
    if (textOf(first).trim()) messages.push({ html, plain })
    rest = slice(rest, cut)
  }
  return messages
}
