export const telegramPhrases = {
  telegramWelcome:
    'Talaria 에이전트입니다. 메시지나 사진, 텍스트 파일을 보내세요. /help를 보내면 명령 목록이 나옵니다.',
  telegramNew: '다음 메시지부터 새 세션이 시작됩니다.',
  telegramLapsed: '이 대화가 {{minutes, number}}분 넘게 조용해서 새 세션을 시작했습니다.',
  telegramSessionGone: '이 대화의 세션이 삭제되어 새 세션을 시작했습니다.',
  telegramBusy:
    '이 세션은 다른 곳에서 턴을 진행 중입니다. 메시지는 그 턴이 끝날 때까지 기다리며, /stop으로 취소할 수 있습니다.',
  telegramStopped: '중지했습니다.',
  telegramNothingRuns: '진행 중인 작업이 없습니다.',
  telegramSkipped: '대기 중이던 메시지를 /stop으로 취소했습니다.',
  telegramNoWords: '완료했습니다. 덧붙일 말은 없습니다.',
  telegramInterrupted: '메시지를 처리하는 도중 Talaria가 중지되어 끝내지 못했습니다. 다시 보내세요.',
  telegramDecisionInterrupted:
    '결정을 처리하는 도중 Talaria가 중지되었으며 다시 실행하지 않았습니다. 남은 항목은 /{{subsystem}} 명령으로 확인하세요.',
  telegramInDoubt:
    '메시지를 보내는 도중 Talaria가 중지되었습니다. 답변이 없거나 빠진 부분이 있으면 창에서 읽거나 다시 요청하세요.',
  telegramModel: '이 대화의 모델은 {{model}}({{provider}})입니다. 바꾸려면: /model NAME [--provider ID]',
  telegramReviewed: '이 대화의 백그라운드 검토 결과:',
  telegramReviewHow: '검토하려면 다음 중 하나를 보내세요:',
  telegramChecksFailed: '자체 검사를 통과하지 못했습니다:',
  telegramFinding: '경고: {{reason}}',
  telegramUsage: '{{file}}: {{limit, number}}자 중 {{before, number}} → {{after, number}}',
  telegramDiffAsFile: '변경 내용이 메시지에 담기에는 너무 깁니다. 아래 파일에 전체가 들어 있습니다.',
  telegramFileRefused: 'Telegram이 파일을 받지 않았습니다. 이 쓰기는 창이나 명령줄에서 검토하세요.',
  telegramAboutStop: '턴을 중지하고 대기 중인 메시지 취소',
  telegramAboutMemory: '대기 중인 메모리 쓰기 검토',
  telegramAboutSkills: '대기 중인 스킬 쓰기 검토',
  telegramStranger:
    '허용 목록에 없는 사용자 {{id}}의 메시지를 무시했습니다. 허용하려면 이 ID를 TELEGRAM_ALLOWED_USERS에 추가하세요.',
}
