import { cleanEntry } from './entries.ts'

const BULLET = /^[-*•]\s+/

/**
 * The entries that a hand-written one seems to be meant as: it has a `§` that is not alone on its
 * line, or is a Markdown list. Undefined if it looks like a single entry.
 */
export function proposeSplit(entry: string): string[] | undefined {
  const atMarks = entry.split(/^[ \t]*§[ \t]*(?![ \t]*\d)|§[ \t]*$/m)
  const parts = [
    ...new Set((atMarks.length > 1 ? atMarks : splitMarkdown(entry)).map(cleanEntry).filter(Boolean)),
  ]
  return parts.length > 1 || (atMarks.length > 1 && parts.length === 1) ? parts : undefined
}

/** Each item or paragraph, under the heading that it stood below so that no word is lost. Numbered steps stay together. */
function splitMarkdown(entry: string): string[] {
  const blocks = entry
    .split(/\n\s*\n|\n(?=#+ |[-*•] )|(?<=^#+ .*)\n/m)
    .filter((block) => block.trim())
    .reduce<string[]>((joined, block) => {
      // Items mean nothing without the line that introduces them.
      const last = joined.at(-1) ?? ''
      const continues =
        /^(?:[-*•]|\d+[.)]) /.test(block) && /^(?![-*•] |#+ )(?:.*:[ \t]*(?:\n|$)|\d+[.)] )/.test(last)
      return continues ? [...joined.slice(0, -1), `${last}\n${block}`] : [...joined, block]
    }, [])
  const isNotes = /^#+ /m.test(entry) || blocks.filter((block) => /^[-*•] /.test(block)).length > 1
  if (!isNotes || entry.includes('```')) return []

  const isHeading = (block = '') => /^#+ /.test(block)
  let heading = ''
  return blocks.flatMap((block, index) => {
    if (!isHeading(block)) return [(heading && `${heading}: `) + block.replace(BULLET, '')]
    heading = block.replace(/^#+ /, '').trim().replace(/:$/, '')
    const next = blocks[index + 1]
    return next === undefined || isHeading(next) ? [heading] : []
  })
}
