// Cuts a reply that streams into parts, so that only the last is parsed again.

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
