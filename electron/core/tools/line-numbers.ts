/** Whether a text is read_file's answer, each line after its number and a bar, and not a table with an id column. */
export function hasLineNumbers(text: string, before: string | null): boolean {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim())
  const numbers = lines.flatMap((line) => /^\s*(\d+)\|/.exec(line)?.slice(1).map(Number) ?? [])
  const inOrder = numbers.filter((number, at) => number === (numbers[at - 1] ?? number - 1) + 1)
  if (inOrder.length < 2 || inOrder.length < 0.6 * lines.length || /^\s*\d+\|/m.test(before ?? ''))
    return false
  const widths = new Set(lines.map((line) => line.split('|').length))
  const hasHeading = !/^\s*\d+\|/.test(lines[0] ?? '')
  return widths.size > 1 || (widths.has(2) && !hasHeading)
}
