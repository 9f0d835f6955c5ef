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
  providerNeedsSignIn: {
    message:
      '{{provider}} 제공자는 OAuth 로그인이 필요해, API 키로 작동하는 Talaria에서는 사용할 수 없습니다.',
    fix: '설정에서 다른 제공자를 선택하거나 --provider 옵션을 사용하세요. Hermes에서 선택한 제공자는 바뀌지 않습니다.',
  },
  providerNeedsCloud: {
    message:
      '{{provider}} 제공자는 클라우드 자격 증명이 필요해, API 키로 작동하는 Talaria에서는 사용할 수 없습니다.',
    fix: '설정에서 다른 제공자를 선택하거나 --provider 옵션을 사용하세요. Hermes에서 선택한 제공자는 바뀌지 않습니다.',
  },
  apiModeUnsupported: {
    message: 'Talaria가 지원하지 않는 api_mode 값입니다: “{{mode}}”.',
    fix: '설정에서 다른 모델을 선택하거나 chat_completions 또는 anthropic_messages 값을 사용하세요.',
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
}
