export const editorProblems = {
  editorDescriptionCut: {
    message: '설명이 {{chars, number}}자인데 색인에는 {{limit, number}}자만 표시됩니다.',
    fix: '언제 쓰는 스킬인지 먼저 적으세요.',
  },
  editorNameTaken: {
    message: '“{{name}}” 이름은 {{path}}에서 이미 쓰고 있습니다.',
    fix: '다른 이름을 고르세요.',
  },
  editorRenamed: {
    message: '“{{old}}” 스킬의 이름이 바뀝니다. 폴더 이름은 그대로입니다.',
    fix: '이전 이름을 쓰는 고정 항목과 일정을 확인하세요.',
  },
  editorUnlisted: {
    message: '이 위치의 파일은 에이전트에게 안내되지 않습니다.',
    fix: 'SKILL.md에서 언급하거나 다음 폴더에 두세요: {{folders}}.',
  },
  editorFlagged: {
    message: '안전 검사에 걸린 줄입니다: {{reason}}',
    fix: '',
  },
  editorFileExists: {
    message: '스킬에 이미 {{file}} 파일이 있습니다.',
    fix: '다른 경로를 고르세요.',
  },
  editorFileName: {
    message: '“{{file}}” 이름은 스킬 파일에 쓸 수 없습니다.',
    fix: '두 번째 SKILL.md, .git 같은 폴더, Windows에서 쓸 수 없는 문자는 피하세요.',
  },
  editorMainStays: {
    message: 'SKILL.md는 이름을 바꾸거나 삭제할 수 없습니다.',
    fix: '대신 스킬 전체를 삭제하세요.',
  },
  editorUnsettled: {
    message: '{{file}} 파일이 디스크 내용과 충돌해 아무것도 저장하지 않았습니다.',
    fix: '남길 내용을 고른 뒤 다시 저장하세요.',
  },
  editorShadowed: {
    message: '“{{name}}” 이름은 {{path}}의 스킬을 가리키므로 이 스킬을 삭제할 수 없습니다.',
    fix: '먼저 이 스킬의 이름을 바꾸세요.',
  },
  editorWithheld: { message: '“{{name}}” 스킬은 여기서 바꿀 수 없습니다. {{reason}}.', fix: '' },
  editorTooMuchText: {
    message: '스킬의 텍스트 파일이 모두 합쳐 {{mebibytes}}MiB를 넘어 이 파일은 불러오지 않았습니다.',
    fix: '다른 편집기에서 여세요.',
  },
}
