export const modelPhrases = {
  signInReturn: '이 페이지를 닫고 Talaria로 돌아가세요.',
  signedOut: '{{provider}}에서 로그아웃했습니다.',
  signedOutAlready: '이 프로필은 {{provider}}에 로그인되어 있지 않았습니다.',
  signedOutKeyStays: '로그아웃했습니다. {{provider}} 계정에서 삭제할 때까지 키는 유효합니다.',
  signedOutHereOnly:
    '여기서는 로그아웃했지만 {{provider}}에 알리지 못했습니다({{detail}}). 해당 설정에서 Talaria 연결을 해제하세요.',
  testMadeNoCall:
    '도구 호출을 요청했지만 호출하지 않았습니다. 메모리 저장이나 파일 사용을 못 할 수 있습니다.',
  savesFact: '요청하면 사실을 저장',
  savesPreference: '선호 사항을 USER.md에 저장',
  usesFact: '새 세션에서 그 사실을 사용',
  followsTemplate: '고정한 템플릿을 준수',
  loadsSkill: '알맞은 스킬을 불러옴',
  totalsOrders: '주문 CSV를 올바르게 집계',
  jobNotSaved: '어느 메모리 파일에도 “{{text}}”이(가) 없습니다.',
  jobWrongFile: 'MEMORY.md에 저장했습니다.',
  jobOffTemplate: '답변에 템플릿의 세 줄이 없습니다.',
  jobSkillNotLoaded: '{{name}}을(를) 먼저 열지 않았습니다.',
  jobFileNotRead: '{{file}}을(를) 읽지 않았습니다.',
}
