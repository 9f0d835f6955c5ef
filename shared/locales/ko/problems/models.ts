export const modelProblems = {
  noModel: {
    message: '설정된 모델이 없습니다.',
    fix: '설정에서 모델을 선택하거나, “talaria model download”로 키가 필요 없는 모델을 받거나, 다음 명령으로 model.provider 및 model.default 값을 지정하세요: talaria config set',
  },
  modelUnnamed: {
    message: '{{provider}} 제공자의 모델을 선택하지 않았습니다.',
    fix: '설정에서 선택하거나, model.default 값을 지정하거나, -m 옵션을 사용하세요.',
  },
  providerUnsupported: {
    message:
      '“{{provider}}” 제공자는 기본 지원되지 않고 config.yaml에도 정의되어 있지 않아 Talaria에서 사용할 수 없습니다.',
    fix: '설정에서 다른 제공자를 선택하거나 --provider 옵션을 사용하세요. Hermes에서 선택한 제공자는 바뀌지 않습니다.',
  },
  urlMissing: {
    message: '서버 주소가 없습니다.',
    fix: '설정에서 입력하거나, model.base_url 값을 지정하거나, --base-url 옵션을 사용하세요.',
  },
  urlInvalid: {
    message: '올바른 서버 주소가 아닙니다: “{{url}}”.',
    fix: '사용자 이름, 비밀번호, 쿼리 없이 http://127.0.0.1:11434/v1 형식으로 입력하세요.',
  },
  keyMissing: {
    message: '{{provider}} 제공자의 API 키가 없습니다.',
    fix: '설정에서 입력하거나 프로필의 .env 파일에 {{name}} 변수를 지정하세요.',
  },
  keyMalformed: {
    message: '{{name}} 값에 키에 쓸 수 없는 문자가 있습니다.',
    fix: '제공자 사이트에서 키를 다시 복사하세요.',
  },
  keyEmpty: { message: '키가 비어 있습니다.', fix: '제공자에게서 받은 키를 붙여 넣으세요.' },
  keyNameUnknown: {
    message: '{{name}} 변수에서 키를 읽는 제공자가 없습니다.',
    fix: '제공자를 다시 선택하세요.',
  },
  keyInConfig: {
    message: 'config.yaml의 {{provider}} 항목에 키를 담을 변수가 지정되어 있지 않습니다.',
    fix: '해당 항목에 key_env 또는 api_key 값을 지정하세요.',
  },
  keyForNewAddress: {
    message: '저장된 키는 새 주소({{url}})로 전송되지 않습니다.',
    fix: '해당 서버의 키를 입력하세요.',
  },
  keyRejected: {
    message: '{{url}} 서버가 {{name}} 값으로 설정된 API 키를 거부했습니다(HTTP {{status}}: {{detail}}).',
    fix: '설정이나 프로필의 .env 파일에 유효한 키를 입력한 뒤 다시 시도하세요.',
  },
  keyWanted: {
    message:
      '{{url}} 서버가 API 키를 요구하지만 이 주소용으로 저장된 키가 없습니다(HTTP {{status}}: {{detail}}).',
    fix: '설정에서 키를 입력하거나 model.base_url 및 model.api_key 값을 지정하세요. --base-url 옵션으로 지정한 주소에는 저장된 키를 보내지 않습니다.',
  },
  outOfCredit: {
    message: '{{url}} 계정의 크레딧이나 할당량이 소진되었습니다(HTTP {{status}}: {{detail}}).',
    fix: '제공자의 결제 페이지를 확인하거나 모델을 바꾼 뒤 다시 시도하세요.',
  },
  rateLimited: {
    message: '{{url}} 서버가 요청 속도를 제한하고 있습니다(HTTP 429: {{detail}}).',
    fix: '잠시 후 다시 시도하거나 모델을 바꾸세요.',
  },
  rateLimitedFor: {
    message: '{{url}} 서버가 요청 속도를 제한하고 있습니다(HTTP 429: {{detail}}).',
    fix: '{{seconds}}초 후 다시 시도하거나 모델을 바꾸세요.',
  },
  modelNotFound: {
    message: '{{url}} 주소에 “{{model}}” 모델이 없거나, 모델 서버의 주소가 아닙니다(HTTP 404: {{detail}}).',
    fix: '설정에서 모델 이름과 주소를 확인하세요.',
  },
  listingMissing: {
    message: '{{url}} 서버는 모델 목록을 제공하지 않습니다.',
    fix: '모델 이름을 직접 입력하거나 주소를 확인하세요.',
  },
  contextFull: {
    message: '대화가 {{model}} 모델의 컨텍스트 한도를 넘었습니다({{detail}}).',
    fix: '새 세션을 시작하거나, 일부 스킬의 고정을 해제하거나, 컨텍스트 한도가 더 큰 모델로 바꾸세요.',
  },
  serverError: {
    message: '{{url}} 서버에서 내부 오류가 발생했습니다(HTTP {{status}}: {{detail}}).',
    fix: '잠시 후 다시 시도하세요.',
  },
  requestRefused: {
    message: '{{url}} 서버가 요청을 거부했습니다(HTTP {{status}}: {{detail}}).',
    fix: '해당 서버에 {{model}} 모델이 있고 도구를 호출할 수 있는지 확인하세요.',
  },
  redirected: {
    message:
      '{{url}} 주소가 다른 곳으로 리디렉션됩니다(HTTP {{status}}). 키가 포함된 요청은 리디렉션을 따르지 않습니다.',
    fix: '설정에서 최종 주소를 입력하세요.',
  },
  notModelServer: {
    message: '{{url}} 주소는 웹 페이지로 응답하므로 모델 서버의 주소가 아닙니다.',
    fix: '설정에서 주소를 확인하세요. 보통 /v1로 끝납니다.',
  },
  unreachable: {
    message: '{{url}} 서버에 연결할 수 없습니다({{detail}}).',
    fix: '서버가 실행 중인지, 주소와 네트워크 연결에 문제가 없는지 확인한 뒤 다시 시도하세요.',
  },
  certificateUntrusted: {
    message: '{{url}} 서버의 인증서를 신뢰할 수 없습니다({{detail}}).',
    fix: '주소를 확인하세요. 네트워크에서 자체 인증 기관을 사용한다면 시스템 인증서에 추가하세요.',
  },
  proxyFailed: {
    message: '프록시가 {{url}} 서버로 요청을 전달하지 않았습니다({{detail}}).',
    fix: '시스템 프록시 설정이나 HTTPS_PROXY 및 NO_PROXY 값을 확인하세요. 프록시 비밀번호는 HTTPS_PROXY에 넣습니다.',
  },
  streamStalled: {
    message: '{{url}} 서버가 {{seconds}}초 동안 아무것도 보내지 않아 요청을 중단했습니다.',
    fix: '이미 받은 내용은 남아 있습니다. 다시 시도하거나, 느린 모델이라면 stale_timeout_seconds 값을 높이세요.',
  },
  streamBroken: {
    message: '{{url}} 서버의 답변이 도중에 끊겼습니다({{detail}}).',
    fix: '이미 받은 내용은 남아 있습니다. 계속하려면 다시 시도하세요.',
  },
  modelSilent: {
    message: '{{url}} 서버가 {{seconds}}초 안에 응답하지 않았습니다.',
    fix: '서버를 확인한 뒤 다시 시도하세요.',
  },
  imageRefused: {
    message: '{{model}} 모델이 이미지를 거부하여 이미지 없이 다시 요청합니다(HTTP {{status}}: {{detail}}).',
    fix: '이미지를 읽는 모델로 바꾸거나 더 작은 이미지를 첨부하세요.',
  },
  providerNeedsSignIn: {
    message: 'Talaria는 Hermes의 {{provider}} 로그인을 사용할 수 없습니다.',
    fix: '설정에서 다른 제공자를 고르거나 ChatGPT 또는 OpenRouter로 로그인하세요. Hermes의 선택은 그대로 둡니다.',
  },
  apiModeUnsupported: {
    message: 'Talaria는 api_mode “{{mode}}”을(를) 지원하지 않습니다.',
    fix: '설정에서 다른 모델을 고르거나 chat_completions, codex_responses, anthropic_messages 중 하나를 사용하세요.',
  },
  accessDenied: {
    message: '{{url}}에서 이 요청을 허용하지 않습니다(HTTP {{status}}: {{detail}}).',
    fix: '계정과 지역에서 {{model}}을(를) 쓸 수 있는지 확인하거나 모델을 바꾸세요.',
  },
  cloudCredentials: {
    message: '{{provider}}에 사용할 수 있는 자격 증명이 없습니다({{detail}}).',
    fix: '클라우드의 명령줄 도구로 로그인하거나 프로필의 .env에 자격 증명 또는 API 키를 넣으세요.',
  },
  cloudAddressForeign: {
    message: '{{provider}}의 자격 증명은 {{url}}(으)로 보내지 않습니다.',
    fix: '제공자의 주소를 사용하거나 config.yaml에서 model.base_url을 설정하세요.',
  },
  imagesNotRead: {
    message: '{{model}}은(는) 이미지를 읽지 못해 이미지 없이 요청합니다.',
    fix: '이미지를 읽는 모델로 바꾸세요.',
  },
  callUnreadable: {
    message: '모델이 읽을 수 없는 도구 호출을 텍스트로 작성하여 아무것도 실행되지 않았습니다.',
    fix: '다시 시도하거나 도구를 잘 호출하는 모델로 바꾸세요.',
  },
  toolsRefused: {
    message: '서버가 {{model}}에 도구를 받지 않아({{detail}}) 도구를 글로 설명해 전달합니다.',
    fix: '도구 사용을 학습한 모델이 더 잘합니다.',
  },
  effortRefused: {
    message: '{{model}}이(가) 추론 수준 “{{effort}}”을(를) 거부하여({{detail}}) 지정하지 않고 요청합니다.',
    fix: '모델 선택 창이나 agent.reasoning_overrides에서 다른 수준을 고르세요.',
  },
  effortUnknown: {
    message: '{{path}}의 {{key}} 값 {{value}}은(는) 추론 수준이 아니어서 사용하지 않습니다.',
    fix: 'none, minimal, low, medium, high, xhigh, max, ultra 중 하나를 쓰세요.',
  },
  fallbackIncomplete: {
    message: '{{path}}의 {{key}}에 provider 또는 model이 없어 건너뜁니다.',
    fix: '둘 다 지정하세요.',
  },
  fallbackAnswered: {
    message: '{{first}} 대신 대체 모델 {{model}}이(가) 답했습니다: {{cause}}',
    fix: '',
  },
  fallbackFailed: {
    message: '대체 모델 {{model}}도 실패했습니다. {{first}} 대신 요청한 이유: {{cause}}',
    fix: '',
  },
  fallbackUnusable: {
    message: '대체 모델 {{model}}을(를) 사용할 수 없습니다: {{cause}}',
    fix: 'fallback_providers의 해당 항목을 고치세요.',
  },
  ollamaWindowSmall: {
    message: 'Ollama가 {{model}}을(를) {{window, number}}토큰 크기의 창으로만 불러와 대화가 자주 요약됩니다.',
    fix: 'OLLAMA_CONTEXT_LENGTH=32768 이상으로 Ollama를 다시 시작하거나 앱에서 컨텍스트 길이를 늘리세요.',
  },
  ollamaWouldCut: {
    message:
      '이 요청은 약 {{tokens, number}}토큰인데 Ollama는 {{model}}을(를) {{window, number}}토큰으로 불러왔습니다. Ollama가 잘라 내므로 보내지 않았습니다.',
    fix: 'OLLAMA_CONTEXT_LENGTH=32768 이상으로 Ollama를 다시 시작하거나 앱에서 컨텍스트 길이를 늘린 뒤 다시 시도하세요.',
  },
  settingMisformed: {
    message: '{{path}}의 {{key}}은(는) 적힌 그대로는 쓸 수 없어 무시됩니다.',
    fix: '다음과 같이 적으세요: {{example}}',
  },
  fallbackFieldsUnread: {
    message: '{{path}}의 {{key}}에 대체 모델이 받지 않는 필드가 있습니다: {{fields}}.',
    fix: 'providers 아래에 서버를 적고 여기에서 custom:NAME으로 지정하세요.',
  },
  fallbackMisaddressed: {
    message: '{{path}}의 {{key}}은(는) 주소가 읽지 않는 필드({{fields}})에 있어 건너뜁니다.',
    fix: '그 필드의 이름을 base_url로 바꾸세요.',
  },
  modelShadowed: {
    message: 'Talaria는 talaria.model을 사용하므로 {{key}}은(는) Hermes에만 적용됩니다.',
    fix: '여기에서도 쓰려면 실행하세요: talaria config unset talaria.model',
  },
  keyShadowed: {
    message: '{{key}} 대신 {{provider}} 로그인이 사용됩니다.',
    fix: '키를 쓰려면 실행하세요: talaria model logout {{id}}',
  },
}
