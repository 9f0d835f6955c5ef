import { z } from 'zod'
import { loadCatalog } from '#core/skills'
import { truncate } from '#shared/lib'
import { finder } from '#shared/ranking'
import { defineTool } from '../tool.ts'

const PAGE_SIZE = 50

export const skillsListTool = defineTool({
  name: 'skills_list',
  toolset: 'skills',
  effects: ['knowledge'],
  isReadOnly: true,
  description: `List or search skills, ${PAGE_SIZE} a page, with their full descriptions.`,
  input: z.object({
    query: z.string().nullish(),
    category: z.string().nullish(),
    page: z.coerce.number().int().min(0).nullish(),
  }),

  async run({ query, category, page }, { profile, settings, workspace }) {
    const listed = (await loadCatalog(profile, settings, workspace.cwd)).skills.filter(
      (skill) => skill.indexed && (!category || `${skill.category}/`.startsWith(`${category}/`)),
    )
    const found = finder(listed, (skill) => ({
      name: skill.name,
      text: `${skill.category} ${skill.description}`,
    }))(query ?? '')
    const current = page || 1
    const shown = found.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)
    const content = {
      success: true,
      skills: shown.map((skill) => ({
        name: skill.ref,
        description: truncate(skill.description, 1024),
        category: skill.category,
      })),
      categories: [...new Set(shown.map((skill) => skill.category))],
      count: found.length,
      ...(found.length > current * PAGE_SIZE && { hint: `There are more: ask for page ${current + 1}.` }),
    }
    return { content }
  },
})
