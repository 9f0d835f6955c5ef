import { z } from 'zod'
import { readPage } from '#core/web'
import { isRecord, truncate } from '#shared/lib'
import { attempt, explain } from '#shared/problems'
import { oneOrMore, wholeNumber } from '../fields.ts'
import { fitOutput } from '../long-output.ts'
import { defineTool } from '../tool.ts'

const MAX_PAGES = 5
const CHARS = { least: 2000, most: 100_000, shown: 3000 }

/** Models also hand over a search's hits as they got them. */
const address = z.preprocess(
  (given) => (isRecord(given) ? given.url : given),
  z.string().trim().min(1).max(8000),
)

export const webExtractTool = defineTool({
  name: 'web_extract',
  toolset: 'web',
  effects: ['network'],
  isReadOnly: true,
  description: `Read up to ${MAX_PAGES} web pages or PDFs as Markdown. Scripts are not run.`,
  input: z.object({
    urls: oneOrMore(address).refine(
      ({ length }) => length > 0 && length <= MAX_PAGES,
      `Give 1 to ${MAX_PAGES} addresses`,
    ),
    char_limit: wholeNumber,
  }),

  async run({ urls, char_limit }, context) {
    const chars = Math.min(
      CHARS.most,
      Math.max(CHARS.least, char_limit || context.settings.config.web.extract_char_limit),
    )
    const room = { head: Math.ceil(chars * 0.8), tail: Math.floor(chars * 0.2) }
    const results = await Promise.all(
      urls.map(async (url) => {
        const page = await attempt(() => readPage(context, url))
        if (!page.ok) return { url, error: explain(page.problem) }
        const { text, whole } = await fitOutput(context, page.value.markdown, room)
        return { url: page.value.url.href, title: page.value.title, content: text, ...whole }
      }),
    )
    const read = results.filter((result) => result.error === undefined)
    const errors = results.flatMap(({ error }) => error ?? []).join('\n') || undefined
    if (read.length === 0) return { content: { success: false, error: errors } }
    return {
      content: { success: true, results },
      details: {
        sources: [...new Set(read.map(({ url }) => new URL(url).host))],
        links: read.map(({ title, url }) => ({ title: title || url, url })),
        printed: {
          kind: 'text',
          text: read.map(({ content }) => truncate(content, CHARS.shown)).join('\n\n'),
        },
        note: errors,
        isCut: read.some(({ truncated }) => truncated),
      },
    }
  },
})
