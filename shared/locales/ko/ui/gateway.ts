export const gateway = {
  names: { cron: '예약', api: 'API', telegram: 'Telegram' },
  status: { off: '꺼짐', starting: '시작 중', running: '실행 중', failed: '중지됨' },
  stateOf: '{{name}}: {{status}}',
  stopped: '{{profile}}에서 서비스가 중지되었습니다',
  retry: '다시 시도',
  tools: '{{name}}의 터미널 및 파일 도구',
  toolsHint:
    '접근할 수 있는 누구나 내 파일을 읽고 내 권한으로 명령을 실행할 수 있습니다. 확인을 묻지 않으며, 위험한 명령은 거부됩니다.',
}
