// Reads facts as other assistants export them.
import { normalizeNewlines } from '#shared/lib'
import { cleanEntry } from '#shared/memory'

const ITEM = /^(\s*)(?:[-*+•‣◦]|\d{1,5}[.)])\s+(?:\[[ xX]\]\s+)?(.*)$/
const NO_FACT = /^\s*(#{1,6}\s|```|~~~|([-*_=])\s*(\2\s*){2,}$)/

/** An item keeps what is indented under it. Prose between the items is a fact too, unless it only introduces them. */
function listed(lines: string[]): string[] {
  const facts: string[] = []
  let margin = Infinity
  let isOpen = false
  for (const line of lines) {
    const [, indent = '', item] = ITEM.exec(line) ?? []
    if (NO_FACT.test(line)) [margin, isOpen] = [Infinity, false]
    else if (!line.trim()) isOpen = false
    else if (item !== undefined && indent.length <= margin) {
      facts.push(item)
      ;[margin, isOpen] = [indent.length, true]
    } else if (facts.length > 0 && (isOpen || (margin < Infinity && /^\s/.test(line))))
      facts.push(`${facts.pop()}\n${line.trim()}`)
    else if (!/[:：]\s*$/.test(line)) facts.push(line)
  }
  return facts
}

/** Entries parted by § lines, or a Markdown list, or else one fact a paragraph or a line. */
export function factsIn(given: string): string[] {
  const text = normalizeNewlines(given).replace(/^\uFEFF/, '')
  const lines = text.split('\n')
  const prose = lines
    .filter((line) => !NO_FACT.test(line))
    .join('\n')
    .trim()
  const facts = /^[^\S\n]*§[^\S\n]*$/m.test(text)
    ? text.split(/^[^\S\n]*§[^\S\n]*$/m)
    : lines.some((line) => !NO_FACT.test(line) && ITEM.test(line))
      ? listed(lines)
      : prose.split(/\n\s*\n/.test(prose) ? /\n\s*\n/ : '\n')
  return [...new Set(facts.map(cleanEntry))].filter(Boolean)
}
