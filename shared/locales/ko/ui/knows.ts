export const knows = {
  title: '이 세션이 아는 내용',
  titleNew: '새 세션이 알게 될 내용',
  tick: '막대는 현재 디스크 상태, 눈금은 이 세션이 시작될 때의 상태입니다.',
  ignoresRules: '이 세션은 --ignore-rules 옵션으로 열려 메모리가 없습니다.',
  off: '{{file}} 파일이 꺼져 있습니다.',
  unreadable: '{{file}} 파일을 읽을 수 없습니다.',
  pinned: '고정된 스킬',
  nonePinned: '없음. 스킬 고정…',
  changed: '이후 디스크에서 변경됨',
  index: '스킬 색인',
  context: '프로젝트 파일',
  showChanges: '변경 내용 보기',
  inspect: '프리픽스 보기',
}

export const drift = {
  chip_other: '세션 시작 후 변경 {{count}}건',
  chipSinceTold_other: '세션에 알린 후 변경 {{count}}건',
  title: '디스크에서 변경된 내용',
  tell: '이 세션에 알리기',
  tellHint: '변경 내용을 메시지로 덧붙입니다. 프리픽스는 그대로이므로 캐시가 유지됩니다.',
  handOver: '새 세션에서 계속',
  handOverHint: '모델이 이 세션을 요약하고, 그 요약과 현재 파일로 새 세션을 시작합니다.',
  running: '둘 다 에이전트가 턴을 마친 뒤에 할 수 있습니다.',
  none: '이 세션은 디스크에 있는 내용을 모두 알고 있습니다.',
}

export const inspector = {
  title: '이 세션의 프리픽스',
  titleNew: '다음 세션의 프리픽스',
  total: '약 {{count, number}}토큰이며, 요청할 때마다 이 내용이 바이트 그대로 전송됩니다.',
  totalNew: '약 {{count, number}}토큰입니다. 첫 메시지를 보낼 때 확정됩니다.',
  sections: '섹션',
  builtIn: 'Talaria에서 생성',
  copy: '시스템 프롬프트 복사',
  copied: '복사했습니다.',
  kinds: {
    identity: '정체성',
    guidance: '지침',
    pinned: '고정된 스킬',
    preloaded: '이 세션용 스킬',
    context: '프로젝트 파일',
    index: '스킬 색인',
    memory: '메모리',
    user: '사용자 프로필',
    tools: '도구 정의',
  },
}
