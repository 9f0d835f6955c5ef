import type { Tool } from './tool.ts'

const absent: Tool = { define: () => undefined, run: async () => ({ success: false }) }

export const workspaceTools = {
  terminal: absent,
  read_file: absent,
  write_file: absent,
  patch: absent,
  search_files: absent,
}
