import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { extractText, getDocumentProxy } from 'unpdf'
import type { Converted, Source } from '#core/media'
import { slashed } from '#core/platform'

export async function convert({ bytes }: Source): Promise<Converted> {
  // Without the character maps that the build puts beside this file, a Korean page is empty.
  const cMapUrl = `${slashed(dirname(createRequire(import.meta.url).resolve('#converter')))}/cmaps/`
  const { text: pages } = await extractText(
    await getDocumentProxy(new Uint8Array(bytes), { cMapUrl, cMapPacked: true }),
  )
  const shown = pages.map(
    (text, at) => `## Page ${at + 1}\n\n${text.trim() || '[This page has no text. It may be a picture.]'}`,
  )
  return { markdown: pages.some((text) => text.trim()) ? shown.join('\n\n') : '' }
}
