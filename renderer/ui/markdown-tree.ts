import type { ReactElement } from 'react'
import ReactMarkdown, { type Options } from 'react-markdown'
import remarkGfm from 'remark-gfm'

export interface TreeNode {
  type: string
  position?: { start: { offset: number }; end: { offset: number } }
  data?: object
  value?: string
  children?: TreeNode[]
}

/** Limits nesting, because the parser and React recurse for each level and would overflow the stack. */
const MAX_DEPTH = 100
/** A line that opens too many quotations or lists. The parser would take seconds to find that out. */
const OPENS_TOO_MANY = new RegExp(String.raw`^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){${MAX_DEPTH}}`, 'm')

/** Detects deeply nested emphasis. The limit is higher because marks inside code are counted too. */
function nestsEmphasisTooDeeply(text: string): boolean {
  // For each mark that is still open, the depth of what has closed inside it.
  const open = [0]
  for (const [, opens] of text.matchAll(/(?<!\S)([*_~]{1,3})(?=[^\s*_~])|(?<=[^\s*_~])[*_~]{1,3}(?!\S)/g)) {
    if (opens) open.push(0)
    else if (open.length > 1) {
      const depth = (open.pop() ?? 0) + 1
      if (depth > 3 * MAX_DEPTH) return true
      open.push(Math.max(open.pop() ?? 0, depth))
    }
  }
  return false
}

const limitDepth = () => (tree: TreeNode) => {
  let level = [tree]
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw new RangeError('Nested too deeply')
    level = level.flatMap(({ children = [] }) => children)
  }
}
const PLUGINS = [remarkGfm, limitDepth]

/** Undefined for a text that is nested too deeply to be drawn. */
export function drawMarkdown(
  text: string,
  options: Pick<Options, 'components' | 'remarkPlugins' | 'rehypePlugins'> = {},
): ReactElement | undefined {
  if (OPENS_TOO_MANY.test(text) || nestsEmphasisTooDeeply(text)) return undefined
  try {
    return ReactMarkdown({
      ...options,
      remarkPlugins: [...PLUGINS, ...(options.remarkPlugins ?? [])],
      children: text,
    })
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}

const textIn = ({ value, children = [] }: TreeNode): string => value ?? children.map(textIn).join('')

/** The words that `Markdown` shows for a text, without its marks and addresses. */
export function shownText(text: string): string {
  let shown = text
  const read = () => (tree: TreeNode) => void (shown = textIn(tree))
  drawMarkdown(text, { rehypePlugins: [read] })
  return shown
}

/** Where code starts and ends in a text, in order. */
export function codeSpans(text: string): [start: number, end: number][] {
  const spans: [number, number][] = []
  function collect({ type, position, children = [] }: TreeNode): void {
    if (position && (type === 'code' || type === 'inlineCode'))
      spans.push([position.start.offset, position.end.offset])
    children.forEach(collect)
  }
  const read = () => (tree: TreeNode) => {
    collect(tree)
    // Nothing is to be drawn.
    tree.children = []
  }
  drawMarkdown(text, { remarkPlugins: [read] })
  return spans
}
