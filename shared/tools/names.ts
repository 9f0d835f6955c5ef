export const TOOL_NAMES = [
  'memory',
  'skills_list',
  'skill_view',
  'skill_manage',
  'session_search',
  'terminal',
  'read_file',
  'write_file',
  'patch',
  'search_files',
] as const
export type ToolName = (typeof TOOL_NAMES)[number]

/** Hermes's names for the groups that those tools make up, as skills ask for them. */
export const TOOLSET_NAMES = ['memory', 'skills', 'session_search', 'terminal', 'file', 'files']

export const toolsetOf = (tool: string) =>
  TOOLSET_NAMES.includes(tool) ? tool : tool.startsWith('skill') ? 'skills' : 'file'

/** The tools and toolsets that the API and Telegram lack until they are turned on. */
export const WORKSPACE_NAMES = [
  'terminal',
  'read_file',
  'write_file',
  'patch',
  'search_files',
  'file',
  'files',
]
