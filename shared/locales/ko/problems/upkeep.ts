export const upkeepProblems = {
  commandUsage: { message: '명령 형식이 올바르지 않습니다.', fix: '다음과 같이 입력하세요: {{usage}}' },
  notApplied: { message: '{{id}} 변경을 적용하지 못했습니다. {{cause}}', fix: '' },
  someNotApplied: {
    message:
      '{{applied, number}}건을 적용했습니다. {{failed, number}}건은 적용하지 못해 계속 대기 중입니다. {{cause}}',
    fix: '',
  },
  skillGone: { message: '해당 스킬이 이동되었거나 삭제되었습니다.', fix: '' },
  nothingToTidy: {
    message: '{{file}} 파일에 줄일 항목이 없습니다.',
    fix: '보류된 내용을 줄이거나 한도를 높이세요.',
  },
  answerMalformed: { message: '요청한 형식의 JSON이 아니었습니다.', fix: '' },
  answerFreesNothing: { message: '공간이 확보되지 않았습니다.', fix: '' },
  answerUnusable: {
    message: '모델의 답변을 두 번 모두 사용할 수 없었습니다. {{cause}}',
    fix: '아무것도 변경하지 않았습니다. 다시 시도하거나 다른 모델을 사용하세요.',
  },
}
