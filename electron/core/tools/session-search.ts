import type { Tool } from './tool.ts'

export const sessionSearchTool: Tool = { define: () => undefined, run: async () => ({ success: false }) }
