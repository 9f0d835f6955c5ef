export const editorPhrases = {
  changeRenameFile: 'Renommer {{from}} en {{file}} dans la compétence {{name}}',
}
