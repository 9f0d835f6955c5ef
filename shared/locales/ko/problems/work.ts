export const workProblems = {
  tooManyProcesses: {
    message: '백그라운드 명령이 이미 {{most}}개 실행 중입니다.',
    fix: '먼저 하나를 중지하세요.',
  },
  processUnknown: {
    message: '이 세션에 “{{id}}” 프로세스가 없습니다.',
    fix: '프로세스 목록을 확인하세요. 앱을 다시 시작하면 모두 종료됩니다.',
  },
  processTakesNoInput: {
    message: '{{id}}의 입력이 닫혀 있습니다.',
    fix: 'background를 true로 하여 명령을 다시 시작하세요.',
  },
  modelSeesNoImage: {
    message: '{{model}}은(는) 이미지를 볼 수 없습니다.',
    fix: '다른 모델을 고르거나 auxiliary.vision에 이미지용 모델을 지정하세요.',
  },
  notForSubAgent: {
    message: '하위 에이전트는 {{name}}을(를) 쓸 수 없습니다.',
    fix: '필요한 것을 보고에 적으세요.',
  },
  subAgentTimedOut: {
    message: '하위 에이전트가 {{seconds}}초 후 중지되었습니다.',
    fix: '작업을 줄이거나 delegation.child_timeout_seconds를 늘리세요.',
  },
  jobNeedsUser: {
    message: '변경하지 않음: 예약은 사용자가 확인해야 바뀌는데 물어볼 사람이 없습니다.',
    fix: '예약 화면이나 talaria cron에서 변경하세요.',
  },
  jobFieldUnsupported: {
    message: 'Talaria는 {{field}}이(가) 있는 작업을 실행할 수 없습니다.',
    fix: '이 항목을 빼세요. 결과는 예약 화면에 보관됩니다.',
  },
  jobIsPaused: { message: '{{name}}은(는) 일시 중지 상태입니다.', fix: '먼저 재개하세요.' },
  personalityUnknown: {
    message: '{{name}}(이)라는 성격이 없습니다.',
    fix: '다음 중에서 고르세요: {{names}}',
  },
  quickCommandTimedOut: {
    message: '명령이 {{seconds}}초 후 중지되었습니다.',
    fix: '오래 걸리는 명령은 에이전트에게 맡기세요.',
  },
  quickCommandMisformed: {
    message: 'quick_commands.{{name}}이(가) 불완전합니다.',
    fix: 'type: exec과 command 또는 type: alias와 target을 지정하세요.',
  },
  filesLeft: {
    message: '같은 줄이 그 뒤에 바뀌었거나 사본이 없어 그대로 두었습니다: {{files}}',
    fix: '직접 고치거나 에이전트에게 요청하세요.',
  },
  skillLacksTools: {
    message: '스킬 {{name}}이(가) Talaria에 없는 도구를 언급합니다: {{tools}}.',
    fix: '에이전트에게 알렸습니다. 브라우저용 @playwright/mcp처럼 MCP 서버로 대신할 수 있습니다.',
  },
}
