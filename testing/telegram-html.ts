// Telegram's HTML parse mode. It is stricter than Telegram: a bare "&" or ">" is refused too.
import type { MessageEntity } from 'grammy/types'

const TYPES = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  s: 'strikethrough',
  code: 'code',
  pre: 'pre',
  blockquote: 'blockquote',
} as const
const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' }
const PIECE = /<(\/?)(\w+)(?: (href|class)="([^"<>]*)")?>|[^<>]+|[<>]/g
const isStyle = (tag: string): tag is keyof typeof TYPES => Object.hasOwn(TYPES, tag)

function refuse(reason: string): never {
  throw new Error(`can't parse entities: ${reason}`)
}

const decode = (text: string) =>
  text.replace(/&(?:(amp|lt|gt|quot);)?/g, (_, name = '') => NAMED[name] ?? refuse('bare ampersand'))

export function parseHtml(html: string): { text: string; entities: MessageEntity[] } {
  let text = ''
  const entities: MessageEntity[] = []
  const open: { tag: string; offset: number; value: string; language?: string }[] = []
  for (const [piece, slash, tag, , value = ''] of html.matchAll(PIECE)) {
    if (!tag) {
      text += /[<>]/.test(piece) ? refuse(`unexpected "${piece}"`) : decode(piece)
    } else if (!slash) {
      if (!isStyle(tag) && tag !== 'a') refuse(`Unsupported start tag "${tag}"`)
      const outer = open.map((element) => element.tag).filter((name) => name !== 'blockquote' || name === tag)
      const isCode = (name: string) => name === 'code' || name === 'pre'
      const isLanguage = tag === 'code' && outer.join() === 'pre'
      if (!isLanguage && (outer.includes(tag) || outer.some(isCode) || (isCode(tag) && outer.length > 0)))
        refuse(`"${tag}" cannot be inside "${outer.join()}"`)
      open.push({ tag, offset: text.length, value: decode(value) })
    } else {
      const element = open.pop()
      if (element?.tag !== tag) refuse(`Unmatched end tag "${tag}"`)
      const span = { offset: element.offset, length: text.length - element.offset }
      const parent = open.at(-1)
      if (parent?.tag === 'pre') parent.language = element.value.replace('language-', '')
      else if (tag === 'pre') entities.push({ type: 'pre', language: element.language, ...span })
      else if (isStyle(tag)) entities.push({ type: TYPES[tag], ...span })
      else entities.push({ type: 'text_link', url: element.value, ...span })
    }
  }
  if (open.length > 0) refuse(`Can't find end tag corresponding to start tag "${open[0]?.tag}"`)
  return { text, entities }
}
