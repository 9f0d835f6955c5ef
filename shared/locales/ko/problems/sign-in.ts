export const signInProblems = {
  signInUnknown: {
    message: '“{{name}}”에는 로그인이 없습니다.',
    fix: 'openrouter 또는 chatgpt로 로그인하세요. 다른 제공자는 API 키를 사용합니다.',
  },
  signInMissing: {
    message: '이 프로필은 {{provider}}에 로그인되어 있지 않습니다.',
    fix: '설정에서 로그인하거나 다음을 실행하세요: talaria model login {{id}}',
  },
  signInExpired: {
    message: '{{provider}} 로그인이 더 이상 유효하지 않습니다({{detail}}).',
    fix: '설정에서 로그아웃한 뒤 다시 로그인하거나 다음을 실행하세요: talaria model login {{id}}',
  },
  signInFailed: {
    message: '{{provider}} 로그인에 실패했습니다({{detail}}).',
    fix: '연결을 확인하고 다시 시도하세요.',
  },
  signInDeclined: {
    message: '{{provider}}에서 로그인이 거절되었습니다.',
    fix: '다시 시도하고 접근을 허용하세요.',
  },
  signInStopped: {
    message: '로그인을 취소했습니다.',
    fix: '',
  },
  signInTimedOut: {
    message: '{{minutes}}분 안에 브라우저에서 응답이 오지 않았습니다.',
    fix: '다시 로그인하세요.',
  },
  signInsDamaged: {
    message: '{{path}}이(가) 손상되어 로그인을 사용하지 않습니다.',
    fix: '다시 로그인하면 파일이 교체됩니다.',
  },
  planNotShared: {
    message: 'ChatGPT가 Talaria의 요금제 사용을 허용하지 않았습니다.',
    fix: 'Plus 또는 Pro 요금제가 필요합니다. 다시 로그인해 사용을 허용하거나 OpenAI API 키를 입력하세요.',
  },
  planLimitReached: {
    message: 'ChatGPT 요금제의 앱 사용 한도를 모두 썼습니다({{detail}}).',
    fix: 'chatgpt.com/settings/usage를 확인하거나 모델을 바꾸세요.',
  },
}
