export const telegramProblems = {
  telegramTokenMissing: {
    message: 'Telegram 봇 토큰이 없습니다.',
    fix: 'Telegram의 @BotFather에게서 토큰을 받아 설정에 입력하거나 .env의 TELEGRAM_BOT_TOKEN에 넣으세요.',
  },
  telegramTokenMalformed: {
    message: 'Telegram 봇 토큰이 아닙니다. 토큰은 숫자, 콜론, 영문자와 숫자의 나열로 이루어집니다.',
    fix: 'Telegram의 @BotFather에게서 토큰을 받아 설정에 입력하거나 .env의 TELEGRAM_BOT_TOKEN에 넣으세요.',
  },
  telegramTokenRejected: {
    message: '{{server}}에서 봇 토큰을 거부했습니다. 잘못 입력했거나 폐기된 토큰입니다.',
    fix: 'Telegram의 @BotFather에게서 토큰을 받아 설정에 입력하거나 .env의 TELEGRAM_BOT_TOKEN에 넣으세요.',
  },
  telegramAddress: {
    message: '{{key}} 값이 올바른 http 또는 https 주소가 아닙니다.',
    fix: 'config.yaml에서 고치거나, Telegram 서버를 쓰려면 지우세요.',
  },
  telegramLocked: {
    message: '다른 Talaria나 다른 프로필이 이미 이 봇 토큰을 사용 중입니다.',
    fix: '그쪽 창에서 Telegram을 끄거나 talaria gateway를 종료한 뒤 다시 시도하세요.',
  },
  telegramConflict: {
    message:
      '다른 프로그램이 이 봇 토큰을 사용 중입니다(409 Conflict). Telegram은 하나만 허용하므로 Talaria가 중지했습니다.',
    fix: '다른 프로그램을 중지하고(Hermes라면 hermes gateway stop) 다시 시도하거나, @BotFather에서 다른 봇을 만드세요.',
  },
  telegramWebhook: {
    message: '이 봇에는 메시지를 {{host}}(으)로 보내는 웹훅이 이미 있습니다.',
    fix: '이를 사용하는 프로그램을 중지하고 웹훅을 해제하거나, @BotFather에서 다른 봇을 만드세요. Talaria는 웹훅을 삭제하지 않습니다.',
  },
  telegramWebhookSince: {
    message: '다른 프로그램이 이 봇에 웹훅을 설정하여 Talaria가 중지했습니다.',
    fix: '이를 사용하는 프로그램을 중지하고 웹훅을 해제하거나, @BotFather에서 다른 봇을 만드세요. Talaria는 웹훅을 삭제하지 않습니다.',
  },
  telegramUnreachable: {
    message: '{{server}}에서 메시지를 가져올 수 없습니다: {{cause}}.',
    fix: 'Talaria가 계속 다시 시도합니다. 문제가 이어지면 네트워크와 프록시를 확인하세요.',
  },
  telegramSendDelayed: {
    message: '대화 {{chat}}에 보낼 메시지가 지연되고 있습니다: {{cause}}.',
    fix: 'Talaria가 계속 다시 시도합니다.',
  },
  telegramSendRefused: {
    message: 'Telegram이 대화 {{chat}}에 보낼 메시지를 거부했습니다: {{cause}}.',
    fix: '그 대화에서 봇이 차단되지 않았는지 확인하세요. 에이전트의 답변은 세션에 남아 있습니다.',
  },
  telegramNobody: {
    message: '허용 목록이 비어 있어 봇이 아무에게도 답하지 않습니다.',
    fix: '봇에게 메시지를 보내 ID를 확인한 뒤 .env의 TELEGRAM_ALLOWED_USERS에 추가하세요.',
  },
  telegramAllowAll: {
    message: 'Talaria는 지정되지 않은 사람을 허용하는 설정을 무시합니다: {{keys}}.',
    fix: '한 사람씩 허용 목록에 추가하세요.',
  },
  telegramListEntry: {
    message: '{{key}}에 사용자 ID가 아닌 항목이 있으며, 이 항목으로는 아무도 허용되지 않습니다.',
    fix: '@이름이 아닌 숫자를 사용하세요. 봇에게 메시지를 보내면 설정과 로그에 ID가 나타납니다.',
  },
  telegramUserId: {
    message: 'Telegram 사용자 ID가 아닙니다.',
    fix: '@이름이 아닌 숫자를 사용하세요. 봇에게 메시지를 보내면 설정과 로그에 ID가 나타납니다.',
  },
  telegramPairings: {
    message: '{{path}} 파일이 JSON 객체가 아니어서 그 안의 페어링으로는 아무도 허용되지 않습니다.',
    fix: '파일을 고치거나 그 사람들을 허용 목록에 추가하세요.',
  },
  telegramMembersOnly: {
    message: '허용 목록에 있는 사람만 쓰기를 검토하거나 설정을 바꿀 수 있습니다.',
    fix: '봇 소유자에게 요청하세요.',
  },
  telegramUnsupported: {
    message: '에이전트가 읽을 수 없는 종류의 메시지입니다.',
    fix: '텍스트나 사진, 텍스트 파일을 보내세요.',
  },
  telegramFileKind: {
    message:
      '{{name}}은(는) 사진, 문서, 텍스트 파일이 아니어서 에이전트에게 이 메시지를 전달하지 않았습니다.',
    fix: '텍스트, 사진, PDF, Word·Excel 파일 또는 텍스트 파일을 보내세요.',
  },
  telegramDownload: {
    message: 'Telegram에서 {{name}} 파일을 가져오지 못했습니다: {{cause}}.',
    fix: '다시 보내세요.',
  },
}
