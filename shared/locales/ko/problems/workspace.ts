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
    fix: '해당 부분을 고쳐 쓴 뒤 새 세션을 시작하세요.',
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
}
