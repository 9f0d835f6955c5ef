export const editorPhrases = {
  changeRenameFile: 'Rename {{from}} to {{file}} in skill {{name}}',
} as const
