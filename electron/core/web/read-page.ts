import { readableText, documentKindOf, toMarkdown, type Converted } from '#core/media'
import { failure } from '#shared/problems'
import { download, type WebAccess } from './download.ts'

/** A page, a document or a text file as Markdown, converted on this computer. */
export async function readPage(access: WebAccess, address: string): Promise<Converted & { url: URL }> {
  const { url, contentType, bytes } = await download(access, address)
  const isHtml =
    !documentKindOf(bytes) && (/html/i.test(contentType) || (!contentType && bytes.includes('<')))
  if (!isHtml) {
    const read = await readableText(url.href, bytes, access.signal)
    if (!read) throw failure('pageNotText', { url: url.href, type: contentType })
    return { url, markdown: read.text }
  }
  const charset = /charset=["']?([\w-]+)/i.exec(contentType)?.[1]
  const page = await toMarkdown({ kind: 'html', bytes, charset, name: url.href }, access.signal)
  if (!page.markdown.trim()) throw failure('pageEmpty', { url: url.href })
  return { url, ...page }
}
