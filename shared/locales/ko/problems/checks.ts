export const checksProblems = {
  checksInvalid: {
    message: '{{path}} {{line}}번째 줄: {{cause}}',
    fix: '그 줄을 고친 뒤 검사를 다시 실행하세요.',
  },
  noChecks: { message: '{{name}} 스킬에는 검사가 없습니다.', fix: '스킬의 {{file}} 파일에 추가하세요.' },
  checksStopped: { message: '중지되어 아무것도 저장하지 않았습니다.', fix: '' },
  checksRunning: { message: '이미 진행 중입니다.', fix: '끝날 때까지 기다리거나 중지하세요.' },
  skillTooLargeToTest: {
    message: '{{name}} 스킬이 임시 사본 한도인 {{mebibytes}} MiB보다 큽니다.',
    fix: '큰 파일을 다른 곳으로 옮기세요.',
  },
  scratchInsideHome: {
    message: '임시 폴더 {{path}} 위치가 홈 또는 스킬 폴더 안에 있습니다.',
    fix: 'TMPDIR을 바깥 폴더로 지정하세요.',
  },
  outsideScratch: {
    message: '{{path}} 경로는 이 실행에서 쓸 수 있는 폴더 밖에 있습니다.',
    fix: '작업 폴더 안에서만 작업하세요.',
  },
  commandNamesHome: {
    message: '명령이 이 실행에서 건드릴 수 없는 {{path}} 경로를 가리킵니다.',
    fix: '작업 폴더 안에서만 작업하세요.',
  },
  draftNoAnswer: {
    message: '이 대화에는 끝난 답변이 없어 아직 실행된 절차가 없습니다.',
    fix: '작업을 끝까지 마친 뒤 저장하세요.',
  },
  draftNothingWorked: {
    message: '이 대화의 도구 호출이 모두 실패해 제대로 실행된 절차가 없습니다.',
    fix: '한 번 성공시킨 뒤 저장하세요.',
  },
  draftDeclined: {
    message: '모델이 이 대화에서 제대로 끝난 절차를 찾지 못했습니다: {{reason}}',
    fix: '절차는 올바르게 실행된 뒤에 저장할 가치가 있습니다.',
  },
  draftGivesAnswer: {
    message: '절차나 검사의 prompt에 검사가 기대하는 글이 모두 들어 있습니다.',
    fix: '두 곳 모두에서 결과를 빼세요.',
  },
  draftUnchanged: { message: '{{name}} 스킬에 이미 같은 내용이 있습니다.', fix: '' },
}
