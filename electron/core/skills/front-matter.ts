import matter from 'gray-matter'
import { parseYaml, YamlError } from '#core/platform'
import { isRecord, normalizeNewlines } from '#shared/lib'

export interface FrontMatter {
  /** The YAML between the two `---` lines; undefined if the file has none. */
  source?: string
  fields: Record<string, unknown>
  body: string
  /** Why it is not valid. `fields` then holds what could be read key by key. */
  fault?: { line: number; cause: string }
}

function refuseCode(): never {
  throw new Error('Front matter is never executed')
}

export function readFrontMatter(fileText: string): FrontMatter {
  const text = normalizeNewlines(fileText).replace(/^\uFEFF/, '')
  // gray-matter would take `---js` for a language to evaluate, and an unclosed block for the whole file.
  const opened = /^---[ \t]*\n/.test(text)
  const close = /\n---[ \t]*(\n|$)/.exec(text)
  if (!opened || !close) {
    const cause = opened ? 'No "---" line closes it' : 'The file must start with a line that holds only "---"'
    return { fields: {}, body: text, fault: /^\s*---/.test(text) ? { line: 1, cause } : undefined }
  }

  const source = text.slice(text.indexOf('\n'), close.index)
  return { source, body: text.slice(close.index + close[0].length), ...parseBlock(source) }
}

function parseBlock(source: string): Pick<FrontMatter, 'fields' | 'fault'> {
  try {
    const { data } = matter(`---${source}\n---\n`, {
      // Without the line end, gray-matter closes the block at any line that merely starts with three hyphens.
      delimiters: ['---', '---\n'],
      engines: { yaml: parseFields, javascript: refuseCode },
    })
    return { fields: data }
  } catch (error) {
    if (!(error instanceof YamlError)) throw error
    return { fields: readKeyByKey(source), fault: { line: error.line, cause: error.message } }
  }
}

function parseFields(source: string): Record<string, unknown> {
  const fields = parseYaml(source).value ?? {}
  if (!isRecord(fields)) throw new YamlError('It must hold "key: value" lines', 2)
  return fields
}

/** Parses each key separately, so that one bad value, such as a description with a colon, spares the rest. */
function readKeyByKey(source: string): Record<string, unknown> {
  const pairs = source.split(/\n(?=[\w-]+:|---)/).flatMap((block): [string, unknown][] => {
    const [, key, rest = ''] = /^([\w-]+):(.*)$/s.exec(block) ?? []
    if (key === undefined) return []
    try {
      const { value } = parseYaml(block)
      if (isRecord(value) && key in value) return [[key, value[key]]]
    } catch (error) {
      if (!(error instanceof YamlError)) throw error
    }
    return [[key, rest.replace(/\s+/g, ' ').trim()]]
  })
  return Object.fromEntries(pairs)
}
