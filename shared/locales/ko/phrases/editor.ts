export const editorPhrases = {
  changeRenameFile: '{{name}} 스킬의 파일 이름 변경: {{from}} → {{file}}',
}
