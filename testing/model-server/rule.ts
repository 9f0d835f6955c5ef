// The form of a provider's rule, and the checks that several providers share.

export interface Rule {
  name: string
  /** Where the provider, or a user who met the refusal, describes it. */
  source: string
  /** The provider's message for each breach. */
  breaches: (request, server) => Iterable<string>
  status?: number
  /** OpenAI's `error.code`. */
  code?: string
  /** For a provider whose errors differ from its protocol's. */
  errorBody?: (message) => object
}

const NOT_READ_AS_TEXT =
  /"(?:data|bytes|signature|thoughtSignature|encrypted_content)":"[\w+/=-]*"|;base64,[\w+/=]*/g

export const tokensIn = ({ raw }) => Math.ceil(raw.replace(NOT_READ_AS_TEXT, '').length / 4)

export const pastWindow = (source, wording): Rule => ({
  name: 'past the window',
  source,
  code: 'context_length_exceeded',
  *breaches(request, { window }) {
    if (window === undefined) return
    const tokens = tokensIn(request)
    if (tokens > window) yield wording(tokens, window)
  },
})

export function* repeated(items, idOf) {
  const seen = new Set()
  for (const item of items) {
    if (seen.has(idOf(item))) yield item
    seen.add(idOf(item))
  }
}

export const missingFrom = (present, wanted) => wanted.filter((id) => !present.includes(id))

export const textOf = (content) =>
  [content ?? []]
    .flat()
    .map((part) => (typeof part === 'string' ? part : (part.text ?? '')))
    .join('')
