import { z } from 'zod'
import { searchServiceOf, searchWeb } from '#core/web'
import { wholeNumber } from '../fields.ts'
import { defineTool } from '../tool.ts'

const input = z.object({ query: z.string().trim().min(1).max(2000), limit: wholeNumber })

export const webSearchTool = defineTool({
  name: 'web_search',
  toolset: 'web',
  effects: ['network'],
  isReadOnly: true,
  description:
    'Search the web, for limit results (5 by default). Read a result with web_extract before you rely on it.',
  input,
  offer: ({ settings }) => searchServiceOf(settings) && input,

  async run({ query, limit }, context) {
    const { service, hits } = await searchWeb(context, query, Math.min(limit || 5, 100))
    return {
      content: { success: true, data: { web: hits.map((hit, at) => ({ ...hit, position: at + 1 })) } },
      details: { sources: [service], links: hits.map(({ title, url }) => ({ title, url })) },
    }
  },
})
