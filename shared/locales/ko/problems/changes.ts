export const changeProblems = {
  overLimit: {
    message:
      '{{file}} 파일이 한도를 {{over, number}}자 넘게 됩니다({{chars, number}} / {{limit, number}}자).',
    fix: '이 텍스트를 줄이거나, 다른 항목을 줄이거나 삭제하세요.',
  },
  eraseTooShort: {
    message: '텍스트가 너무 짧아 모든 곳에서 잘려 나가므로 삭제할 수 없습니다.',
    fix: '세 글자 이상 입력하세요.',
  },
  entryEmpty: { message: '항목이 비어 있습니다.', fix: '내용을 입력하세요.' },
  entrySplits: {
    message: '“{{text}}” 항목에 § 기호만 있는 줄이 있어 두 항목으로 읽히게 됩니다.',
    fix: '그 줄을 삭제하거나 별도 항목으로 나누어 저장하세요.',
  },
  textDamaged: {
    message: '텍스트에 손상된 문자가 있습니다(U+FFFD, U+FEFF, NUL 또는 짝이 없는 서로게이트).',
    fix: '해당 부분을 다시 입력하거나 원본에서 다시 복사하세요.',
  },
  entryNotFound: {
    message: '{{file}} 파일에 “{{text}}” 내용이 포함된 항목이 없습니다.',
    fix: '항목의 일부를 정확히 인용하세요.',
  },
  entryAmbiguous: {
    message: '“{{text}}” 내용이 {{file}} 파일의 여러 항목에 있습니다: {{matches}}.',
    fix: '원하는 항목을 더 길게 인용하세요.',
  },
  entryChanged: {
    message: '그사이 {{file}} 파일의 “{{text}}” 항목이 변경되거나 삭제되었습니다.',
    fix: '현재 내용과 비교하세요.',
  },
  orderChanged: {
    message: '그사이 {{file}} 파일의 항목 순서가 바뀌었습니다.',
    fix: '현재 내용과 비교하세요.',
  },
  batchEmpties: {
    message: '이 작업을 실행하면 {{file}} 파일이 비게 됩니다.',
    fix: '의도한 것이라면 항목을 하나씩 삭제하세요.',
  },
  scanRefused: {
    message: '안전 검사에서 이 텍스트를 차단했습니다. {{reason}}.',
    fix: '단순한 사실로 고쳐 쓰세요. 사용자가 메모리 화면에서 직접 추가할 수도 있습니다.',
  },
  entriesWithheld: {
    message:
      '안전 검사에서 {{file}} 파일의 항목 {{entries}}개를 이 세션에서 제외했습니다. 디스크에는 그대로 있습니다.',
    fix: '메모리 화면에서 검토하세요.',
  },
  memoryDisabled: {
    message: '이 프로필에서는 {{file}} 파일이 꺼져 있습니다.',
    fix: '사용자가 memory.{{key}} 설정으로 켤 수 있습니다.',
  },
  memoryIgnored: { message: '이 세션은 --ignore-rules 옵션으로 열려 메모리가 없습니다.', fix: '' },
  memoryGaveUp: {
    message: '이번 턴에서 메모리 저장에 {{tries}}번 실패하여 더 시도하지 않았습니다.',
    fix: '공간이 부족해 저장하지 못한 내용은 메모리 화면의 보류 목록에 있습니다.',
  },

  fieldMissing: { message: '“{{field}}” 필드가 없습니다.', fix: '' },
  fieldInvalid: { message: '“{{field}}” 필드가 올바르지 않습니다: {{cause}}.', fix: '' },
  recordSyntax: {
    message: '{{path}} 파일은 온전한 JSON 레코드가 아닙니다({{cause}}).',
    fix: '거부하거나 파일을 고치세요.',
  },
  recordId: { message: '{{path}} 파일 안의 id가 파일 이름과 다릅니다.', fix: '거부하거나 파일을 고치세요.' },
  nothingToChange: { message: '이미 반영되어 있어 바뀌는 내용이 없습니다.', fix: '' },
  pendingGone: {
    message: '대기 목록에 {{id}} 변경이 없습니다.',
    fix: '여기나 Hermes에서 이미 승인 또는 거부되었을 수 있습니다.',
  },
  choiceNeedsReview: {
    message: '{{id}}의 일부를 선택 해제했으며, 나머지는 다시 확인해야 합니다.',
    fix: '승인 화면에서 이 변경만 따로 여세요.',
  },
  reviewOutdated: {
    message: '이 내용을 표시한 뒤 파일이 바뀌어 결과가 달라집니다. 아무것도 적용하지 않았습니다.',
    fix: '다시 검토하세요.',
  },
  revisionEmpty: { message: '편집한 대로라면 바뀌는 내용이 없습니다.', fix: '일부를 남기거나 거부하세요.' },
  rejectionGone: { message: '이미 거부를 취소했습니다.', fix: '' },

  changeMissing: { message: '기록에 {{id}} 변경이 없습니다.', fix: '' },
  alreadyUndone: {
    message: '{{id}} 변경은 이미 실행 취소되었습니다.',
    fix: '다시 적용하려면 실행 취소를 되돌리세요.',
  },
  laterEditCollides: {
    message: '그사이 {{file}} 파일의 같은 부분이 수정되었습니다.',
    fix: '현재 내용과 비교하세요.',
  },
  undoCollides: {
    message: '실행 취소하면 이후의 변경이 사라집니다. {{cause}}',
    fix: '이후의 변경을 먼저 실행 취소하거나 직접 편집하세요. 아무것도 변경하지 않았습니다.',
  },
  actionUnknown: {
    message: '알 수 없는 작업입니다: {{action}}.',
    fix: '다음 중 하나를 사용하세요: {{valid}}.',
  },
  targetsDiffer: {
    message: '작업마다 대상이 달라 아무것도 저장하지 않았습니다.',
    fix: '대상별로 따로 호출하세요.',
  },
  undoNotCopied: {
    message: '해당 파일의 이전 사본이 없어 이 변경은 되돌릴 수 없습니다.',
    fix: '8MiB가 넘는 파일은 복사하지 않습니다. 그 밖의 파일은 talaria.skill_copy_mb를 늘리세요.',
  },
  undoMoved: {
    message: '그 항목은 이후 {{file}}(으)로 옮겨져 되돌린 것이 없습니다.',
    fix: '먼저 이동을 되돌리거나 그곳에서 삭제하세요.',
  },
}
