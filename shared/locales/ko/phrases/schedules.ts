export const schedulesPhrases = {
  everyMinute: '매분',
  everyHour: '매시간',
  everyDay: '24시간마다',
  everyFewMinutes: '{{amount, number}}분마다',
  everyFewHours: '{{amount, number}}시간마다',
  everyFewDays: '{{amount, number}}일마다',
  onceAt: '{{time}}에 한 번',
  jobFailed: '예약 “{{name}}” 실행 실패',
  jobRan: '{{id}}을(를) 세션 {{session}}에서 실행했습니다.',
  jobLeft: '{{id}}은(는) Hermes에 맡깁니다: {{reason}}',
  schedulerStuck: '예약을 실행할 수 없습니다',
}
