import { patchTool, readFileTool, writeFileTool } from './files.ts'
import { searchFilesTool } from './search-files/tool.ts'
import { terminalTool } from './terminal/tool.ts'

export const workspaceTools = {
  terminal: terminalTool,
  read_file: readFileTool,
  write_file: writeFileTool,
  patch: patchTool,
  search_files: searchFilesTool,
}
