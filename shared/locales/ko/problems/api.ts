export const apiProblems = {
  apiKeyMissing: {
    message: 'API 키가 없습니다.',
    fix: '설정에서 생성하거나 .env에 API_SERVER_KEY를 지정하세요.',
  },
  apiKeyShort: {
    message: 'API_SERVER_KEY가 {{least}}자보다 짧습니다.',
    fix: '더 긴 키를 쓰거나 설정에서 생성하세요.',
  },
  apiKeyMalformed: {
    message: 'API_SERVER_KEY에 변수 이름이나 헤더에 담을 수 없는 문자가 있습니다.',
    fix: 'ASCII 문자, 숫자, 문장 부호를 사용하세요.',
  },
  apiPortInvalid: {
    message: 'API_SERVER_PORT 값 “{{value}}”은(는) 포트가 아닙니다.',
    fix: '0에서 65535 사이의 숫자를 지정하세요.',
  },
  apiPortInUse: {
    message: '{{host}}의 {{port}} 포트가 사용 중입니다.',
    fix: 'Hermes나 다른 프로필, 다른 게이트웨이가 쓰고 있을 수 있습니다. 그것을 중지하거나 포트(API_SERVER_PORT)를 바꾸세요.',
  },
  apiCannotListen: {
    message: 'API가 {{host}}의 {{port}} 포트에서 수신할 수 없습니다: {{cause}}.',
    fix: 'API_SERVER_HOST와 API_SERVER_PORT를 확인하세요.',
  },
  apiExposed: {
    message: 'API가 {{host}}에서 수신하므로 다른 컴퓨터가 접근할 수 있고, 암호화되지 않습니다.',
    fix: '신뢰하는 네트워크가 아니라면 .env에서 API_SERVER_HOST를 지우세요.',
  },
  apiUnauthorized: {
    message: '키가 없거나 틀렸습니다.',
    fix: 'API_SERVER_KEY를 “Authorization: Bearer 키” 형식으로 보내세요.',
  },
  apiHostRefused: {
    message: '이 서버는 “{{name}}” 이름에 응답하지 않습니다.',
    fix: '주소로 호출하거나 talaria.api.hosts에 이름을 추가하세요.',
  },
  apiOriginRefused: {
    message: '{{origin}}의 페이지는 이 서버를 호출할 수 없습니다.',
    fix: 'API_SERVER_CORS_ORIGINS에 출처를 추가하세요.',
  },
  apiRouteUnknown: {
    message: '{{route}} 경로가 없습니다.',
    fix: '이 서버는 POST /v1/chat/completions, GET /v1/models, GET /health를 제공합니다.',
  },
  apiModelUnknown: {
    message: '그런 모델이 없습니다.',
    fix: '{{name}}만 있습니다.',
  },
  apiBodyTooLarge: {
    message: '요청이 {{megabytes}}MB를 넘습니다.',
    fix: '더 작은 이미지를 보내거나 X-Hermes-Session-Id를 쓰고 새 메시지만 보내세요.',
  },
  apiBodyTooSlow: {
    message: '{{seconds}}초 동안 요청의 나머지가 오지 않았습니다.',
    fix: 'Content-Length를 확인하고 다시 보내세요.',
  },
  apiInvalidJson: {
    message: '본문이 JSON이 아닙니다.',
    fix: '압축하지 않은 UTF-8 JSON 객체 하나를 보내세요.',
  },
  apiInvalidField: {
    message: '{{field}}이(가) 올바르지 않습니다({{detail}}).',
    fix: '고친 뒤 다시 호출하세요.',
  },
  apiUnsupported: {
    message:
      '“{{what}}”은(는) 지원하지 않습니다. 이 에이전트는 자체 도구를 실행하고 텍스트 답변 하나를 줍니다.',
    fix: '빼고 보내세요.',
  },
  apiNoUserMessage: {
    message: '대화가 사용자 메시지로 끝나지 않습니다.',
    fix: '사용자 메시지를 추가하세요.',
  },
  apiDataUrlWanted: {
    message: '이미지와 파일은 내려받지 않습니다.',
    fix: '내용을 base64 data: URL로 보내세요.',
  },
  apiPartUnreadable: {
    message: '읽을 수 없는 종류의 첨부입니다.',
    fix: '이미지는 PNG, JPEG, GIF, WebP로, 파일은 텍스트로 보내세요.',
  },
  apiSessionIdInvalid: {
    message: 'X-Hermes-Session-Id가 올바른 ID가 아닙니다.',
    fix: '영문자나 숫자로 시작하고 “..” 없이 영문자, 숫자, _ . : @ + = -를 256자까지 쓰세요.',
  },
  apiIdempotencyKeyReused: {
    message: '이 Idempotency-Key는 다른 요청에 쓰였습니다.',
    fix: '요청마다 다른 키를 쓰세요.',
  },
  apiBusy: {
    message: '동시 호출 한도({{limit}})에 도달했습니다.',
    fix: '잠시 뒤 다시 시도하거나 gateway.api_server.max_concurrent_runs를 늘리세요.',
  },
  apiStopping: {
    message: '서버가 중지 중이어서 메시지를 받지 않았습니다.',
    fix: '서버가 다시 시작되면 보내세요.',
  },
  apiStopped: {
    message: '턴 도중 서버가 중지되었습니다.',
    fix: '그때까지의 내용은 세션 {{id}}에 있습니다.',
  },
  apiHungUp: {
    message:
      '이미 받은 호출이며, 클라이언트가 연결을 끊거나 시간이 초과되어 턴이 중지되었습니다. 두 번 실행하지 않습니다.',
    fix: '클라이언트의 제한 시간을 늘리거나 스트리밍을 쓰세요. 그때까지의 내용은 세션 {{id}}에 있습니다.',
  },
}
