export const mcpProblems = {
  mcpUnknown: {
    message: '{{name}}(이)라는 MCP 서버가 없습니다.',
    fix: '설정 → 도구 또는 talaria mcp list에서 확인하세요.',
  },
  mcpIncomplete: {
    message: 'MCP 서버 {{name}}에 명령도 웹 주소도 없습니다.',
    fix: 'command 또는 http://나 https://로 시작하는 url을 지정하세요.',
  },
  mcpVariableUnset: {
    message: 'MCP 서버 {{name}}에 필요한 {{variable}}이(가) 설정되지 않았습니다.',
    fix: '.env에 설정하세요.',
  },
  mcpUnreachable: {
    message: 'MCP 서버 {{name}}을(를) 사용할 수 없습니다({{cause}}).',
    fix: '나머지는 그대로 동작하며, 다음에 필요할 때 다시 시도합니다.',
  },
  mcpCallBroke: {
    message: '호출 도중 MCP 서버 {{name}}에 오류가 났습니다({{cause}}).',
    fix: '호출이 적용되었을 수도 있습니다. 다음 호출 때 서버를 다시 시작합니다.',
  },
  mcpSessionLost: {
    message: 'MCP 서버 {{name}}이(가) 요청을 거부했습니다.',
    fix: '다시 시도하거나 설정 → 도구에서 테스트하세요.',
  },
  mcpTimedOut: {
    message: 'MCP 서버 {{name}}이(가) {{seconds}}초 안에 응답하지 않았습니다.',
    fix: '호출이 나중에 적용될 수 있습니다. config.yaml에서 timeout을 늘릴 수 있습니다.',
  },
  mcpToolGone: {
    message: '서버가 더 이상 {{name}}을(를) 제공하지 않거나 필터로 제외되었습니다.',
    fix: '제공되는 도구: {{tools}}',
  },
  mcpNeedsConsent: {
    message: 'MCP 서버 {{name}}은(는) 사용자 동의가 필요해 시작하지 않았습니다.',
    fix: '설정 → 도구에서 확인 후 허용하거나 다음을 실행하세요: talaria mcp allow {{name}}',
  },
  mcpDestructive: {
    message: '호출하지 않음: {{name}}은(는) 파괴적 도구로 표시되어 있고 물어볼 사람이 없습니다.',
    fix: '채팅에서 항상 허용하거나 approvals.{{key}}을(를) approve로 설정하세요.',
  },
  mcpNeedsSignIn: {
    message: 'MCP 서버 {{name}}에 로그인이 필요합니다.',
    fix: '설정 → 도구에서 로그인하거나 다음을 실행하세요: talaria mcp login {{name}}',
  },
  mcpNeedsMoreRights: {
    message: 'MCP 서버 {{name}}이(가) 더 많은 권한을 요구합니다({{scope}}).',
    fix: '설정 → 도구에서 다시 로그인하거나 다음을 실행하세요: talaria mcp login {{name}}',
  },
  mcpHasNoSignIn: {
    message: '{{name}}은(는) 이 컴퓨터의 프로그램이라 로그인이 없습니다.',
    fix: 'env에 키를 지정하세요.',
  },
  mcpNameInvalid: {
    message: '“{{name}}”은(는) 서버 이름으로 쓸 수 없습니다.',
    fix: '영문자, 숫자, 점, 하이픈, 밑줄로 40자 이내의 이름을 지정하세요.',
  },
  mcpNameTaken: {
    message: '{{name}}과(와) 같은 이름의 서버가 이미 있습니다.',
    fix: '다른 이름을 고르거나 기존 서버를 먼저 삭제하세요.',
  },
  mcpPasteUnreadable: {
    message: 'JSON이 아닙니다({{cause}}).',
    fix: '서버 안내문의 블록 전체를 붙여 넣으세요.',
  },
  mcpNotOneCommand: {
    message: '하나의 명령이 아닙니다.',
    fix: '프로그램과 인수, 주소 또는 JSON(변수는 env에)을 입력하세요.',
  },
  toolCallMisformed: {
    message: 'tool_call에는 MCP 도구 이름과 JSON 객체 인수가 필요합니다.',
    fix: 'tool_search로 이름을 찾으세요. 다른 도구는 직접 호출하세요.',
  },
}
