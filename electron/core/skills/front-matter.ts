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
  /** Where it is read as it was surely meant, though YAML, and so Hermes, reads it otherwise. */
  slip?: { line: number; kind: 'hash' | 'fence' }
}

function refuseCode(): never {
  throw new Error('Front matter is never executed')
}

/** An indented line of hyphens closes the block too, unless it is part of a block of text. */
function closingOf(text: string): RegExpExecArray | undefined {
  return text.matchAll(/\n([ \t]*)---[ \t]*(\n|$)/g).find(({ 1: indent = '', index }) => {
    const openText = /:[ \t]*[|>][-+\d]*[ \t]*(?:\n([ \t]+)[^\n]*(?:\n(?:[ \t][^\n]*)?)*)?$/.exec(
      text.slice(Math.max(0, index - 4000), index),
    )
    return !indent || !openText || indent.length < (openText[1]?.length ?? 0)
  })
}

export function readFrontMatter(fileText: string): FrontMatter {
  const text = normalizeNewlines(fileText).replace(/^\uFEFF/, '')
  // gray-matter would take `---js` for a language to evaluate, and an unclosed block for the whole file.
  const opened = /^---[ \t]*\n/.test(text)
  const close = closingOf(text)
  if (!opened || !close) {
    const cause = opened ? 'No "---" line closes it' : 'The file must start with a line that holds only "---"'
    return { fields: {}, body: text, fault: /^\s*---/.test(text) ? { line: 1, cause } : undefined }
  }

  const source = text.slice(text.indexOf('\n'), close.index)
  const { fields, fault } = parseBlock(source)
  const [, lead = '', whole] =
    /^([^]*\n)description:[ \t]+([^\s"'|>#][^\n]*? #[^\s#][^\n]*)/.exec(source) ?? []
  const isCut =
    whole !== undefined && typeof fields.description === 'string' && !fields.description.includes('#')
  const slip: FrontMatter['slip'] = isCut
    ? { kind: 'hash', line: lead.split('\n').length }
    : close[0].startsWith('\n---')
      ? undefined
      : { kind: 'fence', line: source.split('\n').length + 1 }
  return {
    source,
    body: text.slice(close.index + close[0].length),
    fields: isCut ? { ...fields, description: whole.trim() } : fields,
    fault,
    slip,
  }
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
