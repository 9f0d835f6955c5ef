import { isScalar, parseDocument, visit, type Document } from 'yaml'
import { LIMITS, lineAt } from '#shared/lib'
import { messageOf } from '#shared/problems'

/** What PyYAML reads as a number. */
const NUMBER = new RegExp(
  `^(?:${[
    /[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)/,
    /(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?/,
    /[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*/,
    /[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)/,
  ]
    .map(({ source }) => source)
    .join('|')})$`,
)

export class YamlError extends Error {
  readonly line: number

  constructor(message: string, line: number) {
    super(message)
    this.line = line
  }
}

/** Parses as Hermes does: YAML 1.1, where `on` and `no` are booleans. Throws a `YamlError`. */
export function parseYaml(text: string): { document: Document.Parsed; value: unknown } {
  // A lone CR ends a line for Python but not for this parser. Swapping it keeps every offset.
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    version: '1.1',
    prettyErrors: false,
    logLevel: 'error',
    // The parser's own check takes quadratic time.
    uniqueKeys: false,
    // Dates stay as they were written.
    customTags: (tags) => tags.filter((tag) => typeof tag === 'string' || !tag.tag.endsWith(':timestamp')),
  })
  const [error] = document.errors
  if (error) throw new YamlError(error.message, lineAt(text, Math.min(error.pos[0], text.trimEnd().length)))

  let aliases = 0
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>()
      for (const { key } of items) {
        if (!isScalar(key)) continue
        if (seen.has(key.value))
          throw new YamlError(`The key ${key.source} is repeated`, lineAt(text, key.range?.[0] ?? 0))
        seen.add(key.value)
      }
    },
    Scalar(_, scalar) {
      // The parser takes `.`, `09` and `12e34` for numbers, but Hermes writes such texts without quotes.
      if (typeof scalar.value === 'number' && !scalar.tag && !NUMBER.test(scalar.source ?? ''))
        scalar.value = scalar.source
      // Hermes's YAML library treats these characters as line breaks, and indents what follows them.
      if (scalar.type === 'QUOTE_SINGLE' && typeof scalar.value === 'string')
        scalar.value = scalar.value.replace(/\u0085 */g, ' ').replace(/(?<=[\u2028\u2029]) +/g, '')
      // It also takes `y` and `n` for booleans, which Hermes's parser does not.
      if (typeof scalar.value === 'boolean' && scalar.source?.length === 1) scalar.value = scalar.source
    },
    Alias(_, alias, ancestors) {
      const line = () => lineAt(text, alias.range?.[0] ?? 0)
      if (++aliases > LIMITS.yamlAliases) {
        throw new YamlError(`More than the limit of ${LIMITS.yamlAliases} aliases`, line())
      }
      const target = alias.resolve(document)
      if (!target) throw new YamlError(`The alias *${alias.source} has no anchor`, line())
      if (ancestors.includes(target)) throw new YamlError(`The alias *${alias.source} holds itself`, line())
    },
  })
  try {
    return { document, value: document.toJS({ maxAliasCount: LIMITS.yamlAliases + 1 }) }
  } catch (cause) {
    throw new YamlError(messageOf(cause), 1)
  }
}
