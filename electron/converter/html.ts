import { Defuddle } from 'defuddle/node'
import { decodeBuffer } from 'encoding-sniffer'
import { parseHTML } from 'linkedom'
import type { Converted, Source } from '#core/media'

export async function convert({ bytes, charset, name: url }: Source): Promise<Converted> {
  const html = decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
  })
  // The parser does not supply the tags that HTML lets a page leave out.
  const { document } = parseHTML(
    /<html[\s>][^]*<body[\s>]/i.test(html)
      ? html
      : `<html><body>${html.replace(/<!doctype[^>]*>|<\/?(html|head|body)\b[^>]*>/gi, '')}</body></html>`,
  )
  // With `useAsync`, the library asks third parties about some sites.
  const { title, content } = await Defuddle(document, url, { markdown: true, useAsync: false })
  return { title, markdown: content.replace(/\(data:[^)]{200,}\)/g, '()') }
}
