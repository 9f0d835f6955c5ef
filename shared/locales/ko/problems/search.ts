export const searchProblems = {
  queryTooLong: { message: '검색어는 {{limit, number}}자까지 입력할 수 있습니다.', fix: '더 짧게 줄이세요.' },
  queryTooManyWords: {
    message: '검색어는 {{limit, number}}단어까지 입력할 수 있습니다.',
    fix: '일부 단어를 빼거나 구절을 큰따옴표로 묶으세요.',
  },
  searchIsolated: {
    message: '이 세션은 --ignore-rules 옵션으로 열려 다른 세션에 접근할 수 없습니다.',
    fix: '',
  },
  searchOtherProfile: {
    message: '현재 프로필({{profile}})의 세션만 검색할 수 있습니다.',
    fix: '프로필을 지정하지 마세요.',
  },
  searchRoleUnknown: {
    message: '{{role}} 역할은 없습니다.',
    fix: 'user, assistant, tool 중 하나를 사용하세요.',
  },
  hermesBusy: {
    message: '{{path}} 파일이 잠겨 있어 Hermes의 대화를 읽을 수 없습니다.',
    fix: '잠시 후 다시 시도하세요.',
  },
  hermesCorrupt: {
    message: '{{path}} 파일이 손상되어 Hermes의 대화를 읽을 수 없습니다.',
    fix: 'Hermes로 복구하거나 백업에서 복원하세요. Talaria는 파일을 그대로 두었습니다.',
  },
  hermesLayout: {
    message: '{{path}} 파일에 {{column}} 열이 없어 Hermes의 대화를 읽을 수 없습니다.',
    fix: '새 버전의 Talaria는 이 구조를 지원할 수도 있습니다.',
  },
  hermesUnreadable: {
    message: '{{path}} 파일에서 Hermes의 대화를 읽을 수 없습니다({{cause}}).',
    fix: '권한을 확인하거나, 파일이 복구되도록 Hermes를 한 번 실행하세요.',
  },
  nothingToContinue: { message: '이 대화에는 이어 갈 메시지가 없습니다.', fix: '새 채팅을 시작하세요.' },
  deleteWhileRunning: {
    message: '에이전트가 이 세션에서 작업 중이어서 삭제하지 않았습니다.',
    fix: '중지하거나 끝날 때까지 기다리세요.',
  },
  titleEmpty: { message: '제목이 비어 있습니다.', fix: '제목을 입력하세요.' },
  titleTooLong: { message: '제목은 {{limit, number}}자까지 입력할 수 있습니다.', fix: '더 짧게 줄이세요.' },
  sessionOfHermes: {
    message: '{{id}} 대화는 Hermes의 것이어서 Talaria는 읽기만 합니다.',
    fix: '“talaria session show {{id}}” 명령으로 읽으세요. 사본으로 이어 가려면 창에서 찾아 ‘여기서 계속’을 선택하세요.',
  },
}
