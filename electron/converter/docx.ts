import { Defuddle } from 'defuddle/node'
import { parseHTML } from 'linkedom'
import mammoth from 'mammoth'
import type { Converted, Source } from '#core/media'

/** The library is made for pages, where it drops what looks like clutter. A document has none. */
const KEEP_ALL = {
  contentSelector: 'body',
  removeExactSelectors: false,
  removePartialSelectors: false,
  removeLowScoring: false,
  removeSmallImages: false,
  removeContentPatterns: false,
  standardize: false,
}

export async function convert({ bytes }: Source): Promise<Converted> {
  const { value: html } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    { convertImage: mammoth.images.imgElement(async () => ({ src: 'picture' })) },
  )
  const { document } = parseHTML(`<html><body>${html}</body></html>`)
  const { content } = await Defuddle(document, undefined, { ...KEEP_ALL, markdown: true, useAsync: false })
  return { markdown: content }
}
