export const recallProblems = {
  recallNone: {
    message: '설정된 외부 메모리 제공자가 없습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallHermesOnly: {
    message: '메모리 제공자 “{{provider}}”은(는) Hermes에서만 실행됩니다.',
    fix: 'Talaria는 아무것도 보내지 않습니다. 대신 mem0 또는 honcho를 쓸 수 있습니다.',
  },
  recallOssMode: {
    message: 'Mem0가 Hermes에서만 실행되는 내장 “oss” 모드입니다.',
    fix: '여기서 Mem0를 쓰려면 서버 주소를 입력하거나 호스팅 서비스를 선택하세요.',
  },
  recallOAuth: {
    message: 'Honcho가 Hermes에서만 지원되는 OAuth로 로그인되어 있습니다.',
    fix: '여기서는 API 키로 설정하세요. Hermes의 로그인은 유지됩니다.',
  },
  recallDisabled: {
    message: '{{path}}에서 Honcho가 꺼져 있습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallFileBroken: {
    message: '{{path}}이(가) JSON 객체가 아닙니다.',
    fix: '편집기에서 고치거나 다른 곳으로 옮기세요. 파일은 변경되지 않았습니다.',
  },
  recallFileSyntax: {
    message: '{{path}} 파일의 {{line}}번째 줄이 올바른 JSON이 아닙니다.',
    fix: '편집기에서 고치거나 다른 곳으로 옮기세요. 파일은 변경되지 않았습니다.',
  },
  recallAddress: {
    message: '메모리 제공자의 주소를 사용할 수 없습니다.',
    fix: 'https:// 또는 http://로 시작해야 하며 비밀번호, “?”, “#”이 없어야 합니다.',
  },
  recallHostVariable: {
    message: 'MEM0_HOST가 호스팅 서비스와 다른 주소를 가리킵니다.',
    fix: '먼저 .env 또는 셸에서 제거하세요.',
  },
  recallPeerName: {
    message: 'Honcho에서는 “{{user}}”을(를) 이름으로 쓸 수 없습니다.',
    fix: '영문자, 숫자, “-”, “_”만 사용하세요.',
  },
  recallNeedsKey: {
    message: '{{name}}에는 API 키가 필요하지만 {{address}}용으로 저장된 키가 없습니다.',
    fix: '설정 → 외부 메모리에 입력하거나 다음 명령에 전달하세요: talaria memory setup {{provider}} --key-stdin',
  },
  recallNeedsConsent: {
    message:
      '{{name}}이(가) {{address}}에 설정되어 있지만 동의하기 전에는 Talaria가 아무것도 보내지 않습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallMoved: {
    message:
      '{{former}}에 동의했지만 현재 설정은 {{name}}, {{address}}입니다. 어느 쪽에도 전송되지 않습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallRenamed: {
    message:
      '이제 {{name}}에서 대화가 동의한 이름이 아닌 {{owner}}(으)로 저장됩니다. 아무것도 전송되지 않습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallTermsChanged: {
    message: '확인하는 동안 제공자의 주소가 바뀌었습니다. 아무것도 저장되지 않았습니다.',
    fix: '설정 → 외부 메모리 또는 다음 명령에서 전송될 내용을 확인하고 결정하세요: talaria memory setup',
  },
  recallNotAsked: {
    message: '물어볼 터미널이 없어 아무것도 변경하거나 보내지 않았습니다.',
    fix: '위 내용에 동의하려면 --yes를 붙여 다시 실행하세요.',
  },
  recallDeclined: {
    message: '아무것도 변경하거나 보내지 않았습니다.',
    fix: '',
  },
  recallIgnored: {
    message: 'HERMES_IGNORE_RULES가 설정된 동안에는 외부 메모리로 아무것도 보내지 않습니다.',
    fix: '',
  },
  recallSlow: {
    message: '{{name}}({{address}})이(가) 제때 응답하지 않았습니다.',
    fix: '보내지 못한 내용은 보관했다가 다시 시도합니다.',
  },
  recallUnreachable: {
    message: '{{name}}({{address}})에 연결할 수 없습니다({{detail}}).',
    fix: '주소와 네트워크, 서버 실행 여부를 확인하세요.',
  },
  recallRedirected: {
    message: '{{name}}({{address}})이(가) 다른 곳으로 리디렉션하지만({{detail}}) 따라가지 않습니다.',
    fix: '최종 주소로 설정하세요.',
  },
  recallKeyRefused: {
    message: '{{name}}({{address}})이(가) 접근을 거부했습니다({{detail}}).',
    fix: '설정 → 외부 메모리 또는 다음 명령으로 키를 입력하세요: talaria memory setup',
  },
  recallLimited: {
    message: '{{name}}의 요청 한도 또는 할당량에 도달했습니다({{detail}}).',
    fix: '보내지 못한 내용은 보관했다가 다시 시도합니다.',
  },
  recallWrongServer: {
    message: '{{address}}의 응답이 {{name}}의 형식이 아닙니다({{detail}}).',
    fix: '설정 → 외부 메모리 또는 다음 명령으로 주소를 확인하세요: talaria memory status',
  },
  recallRefused: {
    message: '{{name}}이(가) 보낸 내용을 거부했습니다({{detail}}).',
    fix: '해당 내용은 다시 보내지 않으며 나머지는 계속 전송됩니다.',
  },
  recallServerFailed: {
    message: '{{name}}({{address}})에서 오류가 발생했습니다({{detail}}).',
    fix: '보내지 못한 내용은 보관했다가 다시 시도합니다.',
  },
  recallUnused: {
    message: '외부 메모리를 사용하지 않았습니다. {{cause}}',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
  recallSkipped: {
    message: '이 메시지에 대해 불러온 기억이 없습니다. {{cause}}',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
  recallPaused: {
    message: '실패가 반복되어 기억 불러오기를 잠시 멈췄습니다. {{cause}}',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
  recallWithheld: {
    message: '안전 검사로 모델에 전달하지 않은 {{name}} 메모: {{withheld}}개.',
    fix: '{{name}}에 저장된 내용을 살펴보고 모르는 항목은 삭제하세요.',
  },
  recallNotQueued: {
    message: '이 대화는 외부 메모리에 전송되지 않습니다. {{cause}}',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
  recallUnsent: {
    message: '아직 외부 메모리에 보내지 못한 항목: {{unsent}}개. {{cause}}',
    fix: '보관했다가 나중에 다시 시도합니다. 지금 시도하려면: talaria memory sync',
  },
  recallRetrying: {
    message: '외부 메모리로 보내지 못해 다시 시도합니다.',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
  recallDropped: {
    message: '외부 메모리 제공자가 항목 하나를 거부하여 삭제했습니다.',
    fix: '설정 → 외부 메모리를 보거나 다음을 실행하세요: talaria memory status',
  },
}
