export const workspaceProblems = {
  folderMissing: {
    message: '{{path}} 경로에 폴더가 없습니다.',
    fix: '폴더를 복원하거나 다른 폴더에서 작업하세요.',
  },
  pathMissing: { message: '{{path}} 경로에 아무것도 없습니다.', fix: '이름을 확인하거나 파일을 검색하세요.' },
  fileNotText: {
    message: '{{path}} 경로는 텍스트 파일이 아닙니다.',
    fix: '폴더 내용은 search_files 도구로 확인하세요. 그 밖의 파일은 해당 형식을 지원하는 프로그램을 사용하세요.',
  },
  fileTooLargeForTool: {
    message: '{{path}} 파일이 이 도구의 한도({{mebibytes}} MiB)를 넘습니다.',
    fix: '터미널을 사용하세요.',
  },
  textOutsideEncoding: {
    message:
      '{{path}} 파일의 인코딩({{encoding}})으로는 새 문자 중 일부를 표현할 수 없습니다. 아무것도 저장하지 않았습니다.',
    fix: '해당 문자를 빼거나 파일을 먼저 UTF-8로 변환하세요.',
  },
  fileHoldsKeys: {
    message: '{{path}} 파일에는 키가 들어 있어 에이전트가 열 수 없습니다.',
    fix: '키는 사용자가 설정에서 변경할 수 있습니다.',
  },
  fileGuarded: {
    message: '{{path}} 파일은 프로필의 메모리, 스킬 또는 설정에 속하므로 파일 도구로 변경할 수 없습니다.',
    fix: 'memory 또는 skill_manage 도구를 사용하거나 사용자에게 변경을 맡기세요.',
  },
  patternInvalid: {
    message: '이 패턴은 사용할 수 없습니다({{cause}}).',
    fix: '특수 문자를 이스케이프하거나, 이름으로 검색하려면 target 값을 files로 설정하세요.',
  },
  shellFailed: {
    message: '{{shell}} 셸을 시작할 수 없습니다({{cause}}).',
    fix: '셸이 설치되어 있고 폴더에 접근할 수 있는지 확인하세요.',
  },
  commandForbidden: {
    message: 'approvals.deny의 “{{rule}}” 규칙이 금지하는 명령이어서 실행하지 않았습니다.',
    fix: '다른 방법으로 시도하지 마세요. 규칙은 사용자만 변경할 수 있습니다.',
  },
  commandDangerous: {
    message: '위험한 작업({{pattern}})인데 승인할 사람이 없어 실행하지 않았습니다.',
    fix: '다른 방법으로 시도하지 마세요. 사용자가 --yolo 옵션이나 approvals.single_query_mode 설정으로 허용할 수 있습니다.',
  },
  permissionDenied: {
    message: '사용자가 거부하여 실행하지 않았습니다.',
    fix: '다른 방법으로 시도하지 마세요. 대신 어떻게 하기를 원하는지 물어보세요.',
  },
  permissionExpired: {
    message: '사용자가 {{seconds, number}}초 안에 응답하지 않아 실행하지 않았습니다.',
    fix: '다른 방법으로 시도하지 마세요. 아직 허락이 필요한 작업을 알려 주세요.',
  },
  toolStopped: {
    message: '사용자가 턴을 중지하여 실행하지 않았습니다.',
    fix: '사용자의 다음 메시지를 기다리세요.',
  },
  questionGone: {
    message: '이 요청은 더 이상 응답을 기다리지 않습니다.',
    fix: '시간이 초과되었다면 에이전트에게 다시 시도하라고 요청하세요.',
  },
  editGone: { message: '이 수정은 더 이상 세션에 없습니다.', fix: '편집기에서 파일을 변경하세요.' },
  editOvertaken: {
    message: '{{path}} 파일이 이후에 변경되어, 계속하면 그 내용을 덮어쓰게 됩니다. 파일은 그대로 두었습니다.',
    fix: '이후의 수정을 먼저 되돌리거나 파일을 직접 변경하세요.',
  },
  contextBlocked: {
    message: '안전 검사에서 {{path}} 파일을 차단해 에이전트에게 전달하지 않았습니다. {{reason}}.',
    fix: '해당 부분을 고치거나, 읽어 본 뒤 직접 허용하세요(talaria overrule). 그런 다음 새 세션을 시작하세요.',
  },
  soulFlagged: {
    message: '안전 검사에서 {{path}} 파일의 의심스러운 내용을 찾았지만 파일은 그대로 사용합니다. {{reason}}.',
    fix: '직접 쓴 내용이 아니라면 삭제한 뒤 새 세션을 시작하세요.',
  },
  contextCut: {
    message:
      '{{path}} 파일은 {{chars, number}}자로, 한도인 {{limit, number}}자를 넘어 중간 부분을 생략합니다.',
    fix: '내용을 줄이거나 context_file_max_chars 값을 높이세요.',
  },
  toolDisabled: {
    message: 'config.yaml의 agent.disabled_toolsets에서 {{name}} 도구가 꺼져 있습니다.',
    fix: '다른 방법으로 시도하지 마세요. 이 목록은 사용자만 바꿀 수 있습니다.',
  },
  toolOtherBackend: {
    message:
      '실행하지 않았습니다. {{key}} 값이 “{{backend}}”인데 Talaria는 {{name}} 도구를 이 컴퓨터에서만 쓸 수 있습니다.',
    fix: '사용자가 Hermes에서 실행하거나 {{key}} 값이 local인 프로필을 쓸 수 있습니다.',
  },
  commandDangerousHere: {
    message: '실행하지 않았습니다. 위험한 작업({{pattern}})인데 승인할 사람이 없습니다.',
    fix: '다른 방법으로 시도하지 마세요. 사용자가 approvals.{{key}} 값을 approve로 설정하면 허용됩니다.',
  },
  settingsPutBack: {
    message:
      '명령이 사용자만 바꿀 수 있는 {{file}}을(를) 변경하여 되돌렸습니다. 변경된 버전은 {{copy}}에 보관했습니다.',
    fix: '이 파일은 사용자에게 맡기세요.',
  },
  settingsRestored: {
    message: '명령이 사용자만 바꿀 수 있는 {{file}}을(를) 변경하거나 삭제하여 되돌렸습니다.',
    fix: '이 파일은 사용자에게 맡기세요.',
  },
  recordPlanted: {
    message: '명령 실행 중에 {{file}}이(가) 생겨 거절했습니다.',
    fix: 'Hermes가 만든 것이라면 승인 화면에서 거절을 취소하세요.',
  },
  inOtherProfile: { message: '{{profile}} 프로필: {{what}}', fix: '다른 프로필은 사용자만 변경합니다.' },
  watchBroke: {
    message: '명령이 홈에서 무엇을 바꿨는지 확인하지 못했습니다. {{cause}}',
    fix: '메모리와 스킬의 기록, 그리고 설정을 확인하세요.',
  },
  commandChangeUnusable: {
    message: '{{file}}에 대한 이 변경은 항목 편집이 아닙니다.',
    fix: 'memory 도구를 사용하세요.',
  },
  permissionDeniedWith: {
    message: '실행하지 않음: 사용자가 다음 이유로 거부했습니다: {{reason}}',
    fix: '그 이유에 따르세요.',
  },
  outsideNeedsUser: {
    message:
      '실행하지 않음: 명령을 울타리 밖에서 실행하려면 사용자가 허용해야 하는데 물어볼 사람이 없습니다.',
    fix: '다른 방법으로 시도하지 말고 명령에 무엇이 필요한지 알려 주세요.',
  },
  contextFileNeedsUser: {
    message: '쓰지 않음: 새 세션이 {{path}}을(를) 따르고 메모리 승인이 켜져 있는데 승인할 사람이 없습니다.',
    fix: '다른 방법으로 시도하지 말고 추가할 내용을 사용자에게 알려 주세요.',
  },
  maskWritten: {
    message: '실행하지 않음: 에이전트가 볼 수 없는 키를 가린 표시가 텍스트에 들어 있습니다.',
    fix: '그 표시는 빼세요. 키는 사용자가 넣을 수 있습니다.',
  },
  hookBlocked: {
    message: '실행하지 않음: 사용자의 가드가 이 호출을 막았습니다. {{reason}}',
    fix: '다른 방법으로 시도하지 마세요.',
  },
  hookFailed: {
    message: '실행하지 않음: hooks.pre_tool_call의 가드 “{{command}}”이(가) 응답하지 않았습니다({{cause}}).',
    fix: '사용자가 가드를 고치거나 config.yaml에서 지울 수 있습니다.',
  },
  hookMisformed: {
    message: '실행하지 않음: config.yaml의 hooks.pre_tool_call이 command가 있는 항목의 목록이 아닙니다.',
    fix: '다음과 같이 쓸 수 있습니다: pre_tool_call: [{command: ~/guard.sh}]',
  },
  hookNeedsConsent: {
    message: '실행하지 않음: 가드 “{{command}}”을(를) 먼저 실행해야 하는데 사용자가 동의하지 않았습니다.',
    fix: '창이나 TUI에서 물을 때 동의하거나 hooks_auto_accept를 설정하면 됩니다.',
  },
  hooksNotRun: {
    message:
      'Talaria는 pre_tool_call 훅만 실행하므로 {{path}}의 다음 훅은 여기서 실행되지 않습니다: {{events}}.',
    fix: 'Hermes에서는 그대로 실행됩니다.',
  },
  relayGone: {
    message: '이 작업을 시작한 명령이 끝나 쓰기를 전달할 수 없습니다.',
    fix: 'memory 도구를 쓰거나 포그라운드에서 실행하세요.',
  },
  fileIsCredential: {
    message: '{{path}}에는 자격 증명이 있어 자유 작업 중에는 숨겨집니다.',
    fix: '필요한 내용은 사용자에게 물어보세요.',
  },
  keysCannotWait: {
    message: '{{file}}에는 키가 있어 그 변경은 승인 대기열에 넣을 수 없습니다.',
    fix: '이 파일은 사용자에게 맡기세요.',
  },
}
