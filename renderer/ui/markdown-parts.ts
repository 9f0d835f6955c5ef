// Prepares a reply's text for the parser: in parts while it streams, and with its maths marked alike.

const PART_CHARS = 1000
/** A code block, a table or a list that is longer than this is drawn in parts until the reply ends. */
const BLOCK_CHARS = 3000

/** Parts that parse by themselves. All but the last stay as they are while the text grows. */
export function streamedParts(text: string): string[] {
  const parts: string[] = []
  let [part, previous, tableHead] = ['', '', '']
  let fence: { marks: string; line: string } | undefined
  const lines = text.split('\n')
  for (const [at, line] of lines.entries()) {
    const marks = /^\s*(`{3,}(?=[^`]*$)|~{3,}|\$\$(?=\s*$))/.exec(line)?.[1]
    const closes = fence && marks?.startsWith(fence.marks) && line.trim() === marks
    if (!line.trim()) tableHead = ''
    const startsBlock = !fence && !previous.trim() && /^\S/.test(line) && part.length > PART_CHARS
    const isOverlong =
      part.length > BLOCK_CHARS && !closes && (fence ? /^[`~]/.test(fence.line) : /^\S/.test(line))
    // The last line may yet turn out to be something else.
    if ((startsBlock || isOverlong) && at < lines.length - 1) {
      parts.push(fence ? part + fence.marks : part)
      part = fence ? `${fence.line}\n` : tableHead
    }
    if (closes) fence = undefined
    else if (marks) fence ??= { marks, line }
    else if (!fence && /^[ |:-]+$/.test(line) && /-.*\||\|.*-/.test(line))
      tableHead = `${previous}\n${line}\n`
    part += at < lines.length - 1 ? `${line}\n` : line
    previous = line
  }
  return [...parts, part]
}

/** Code is matched first, to be left alone. A single $ counts only where it cannot be a price or a variable. */
const MATHS =
  /(```|~~~)[^]*?(?:\1|$)|`[^`\n]*`|\$\$[^]{1,4000}?\$\$|\\\[(?=\s|[^\]]*[=^_\\].*\\\])([^]{1,4000}?)\\\]|\\\((.{1,500}?)\\\)|(?<![\w$\\])\$(?=\S)([^$\n`]{1,500})(?<=[^\s(/-])\$(?![\w${(])/g

/** Models mark maths in four ways, and the parser reads one. Undefined if there is none. */
export function withMathsMarked(text: string): string | undefined {
  let hasMaths = false
  const marked = text.replace(MATHS, (whole, _, block?: string, inline?: string, short?: string) => {
    const formula = block ?? inline ?? short
    hasMaths ||= formula !== undefined || whole.startsWith('$$')
    if (formula === undefined) return whole
    return `$$${block?.includes('\n') ? formula : formula.trim()}$$`
  })
  return hasMaths ? marked : undefined
}
