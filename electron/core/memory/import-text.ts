// Reads facts as other assistants export them.
import { recordOf, parseJson, normalizeNewlines } from '#shared/lib'
import { cleanEntry } from '#shared/memory'

const ITEM = /^(\s*)(?:[-*+•‣◦]|\d{1,5}[.)])\s+(?:\[[ xX]\]\s+)?(.*)$/
const TEXT_KEYS = ['content', 'text', 'memory', 'fact']
/** The line break in a sentence that was wrapped. */
const WRAP = /\n(?=\p{Ll})(?<=.{50}[\p{L},]\n)/gu
const HEADING = /^\s*#{1,6}\s+(.*)/
const FENCED = /^```\w*[ \t]*\n([^`]*)^```/m
const INTRODUCTION = /(?<!.).*[:：]$/
const JSON_START = /^\s*(?:\/\/.*\n\s*)*(?:\[\s*["{]|\{\s*")/
const NO_FACT = /^\s*(#{1,6}\s|```|~~~|\|[-:| ]+$|([-*_=])\s*(\2\s*){2,}$)/

const linesWithFacts = (text: string) => text.split('\n').filter((line) => !NO_FACT.test(line))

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

/** "Peanuts" means nothing without its heading, "Allergies", so a list of bare words keeps it. */
function underHeading(section: string): string[] {
  const heading = HEADING.exec(section)?.[1]
    ?.trim()
    .replace(/[:：]$/, '')
  const facts = listed(section.split('\n'))
  const isOfWords = heading && facts.some((fact) => /^\S{1,20}$/.test(fact))
  return isOfWords ? facts.map((fact) => `${heading}: ${fact}`) : facts
}

/** The texts of a list, or of a list of records, wherever it lies in an export. */
function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => (typeof item === 'string' ? item : textsIn(item)))
  const record = recordOf(value)
  const text = TEXT_KEYS.map((key) => record[key]).find((field) => typeof field === 'string')
  return text === undefined ? Object.values(record).flatMap(textsIn) : [text]
}

/** An assistant's JSON often has a comment or a comma too many. */
async function textsInJson(source: string): Promise<string[] | undefined> {
  if (!JSON_START.test(source)) return undefined
  const { jsonrepair } = await import('jsonrepair')
  try {
    return textsIn(parseJson(jsonrepair(source)))
  } catch {
    // It only began like JSON, and is read as prose.
    return undefined
  }
}

function paragraphs(text: string): string[] {
  const prose = linesWithFacts(text).join('\n').trim()
  return prose.split(/\n\s*\n/.test(prose) ? /\n\s*\n/ : '\n')
}

async function split(text: string): Promise<string[]> {
  if (/^[^\S\n]*§[^\S\n]*$/m.test(text)) return text.split(/^[^\S\n]*§[^\S\n]*$/m)
  const json = parseJson(text)
  if (typeof json === 'object') return textsIn(json)
  if (linesWithFacts(text).some((line) => ITEM.test(line)))
    return text
      .replace(WRAP, ' ')
      .split(/^(?=#{1,6}\s)/m)
      .flatMap(underHeading)

  const pieces = text.split(FENCED)
  const inBlocks = await Promise.all(pieces.map((piece, at) => textsInJson(at % 2 === 1 ? piece : '')))
  if (!inBlocks.some((facts) => facts?.length)) return (await textsInJson(text)) ?? paragraphs(text)
  return pieces.flatMap((piece, at) =>
    inBlocks[at]?.length
      ? inBlocks[at]
      : paragraphs(inBlocks[at + 1]?.length ? piece.trimEnd().replace(INTRODUCTION, '') : piece),
  )
}

/** Entries parted by § lines, a JSON export, a Markdown list, or else one fact a paragraph or a line. */
export async function factsIn(given: string): Promise<string[]> {
  const facts = await split(normalizeNewlines(given).replace(/^\uFEFF/, ''))
  return [...new Set(facts.map(cleanEntry))].filter(Boolean)
}
