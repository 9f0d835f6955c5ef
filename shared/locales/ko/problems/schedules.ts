export const schedulesProblems = {
  scheduleUnknown: {
    message: '“{{text}}”은(는) 일정이 아닙니다.',
    fix: '반복하려면 30m 또는 “every 2h”, 한 번만 실행하려면 “in 30m” 또는 2030-01-31T09:00, 아니면 0 9 * * 1-5 같은 cron 식을 적으세요.',
  },
  scheduleRange: { message: '“{{text}}”은(는) 범위를 벗어납니다.', fix: '1분에서 100년 사이로 지정하세요.' },
  schedulePast: {
    message: '{{zone}} 기준으로 {{time}}은(는) 이미 지났습니다.',
    fix: '더 나중 시각을 지정하세요.',
  },
  scheduleUnreadable: {
    message: '일정이 불완전하거나 Talaria가 모르는 종류입니다.',
    fix: '새 일정을 지정하세요.',
  },
  cronFields: {
    message: '“{{expr}}”의 필드가 다섯 개가 아닙니다.',
    fix: '0 9 * * 1-5처럼 분, 시, 일, 월, 요일을 적으세요.',
  },
  cronField: {
    message: '“{{expr}}”의 “{{field}}”은(는) Talaria와 Hermes가 똑같이 해석하지 못합니다.',
    fix: '*/15 9-17 * * mon,fri처럼 숫자, 이름, 범위, 목록, 간격을 쓰세요.',
  },
  cronInvalid: {
    message: '“{{expr}}”은(는) 올바른 cron 식이 아닙니다({{cause}}).',
    fix: '0 9 * * 1-5처럼 분, 시, 일, 월, 요일을 적으세요.',
  },
  cronNever: { message: '“{{expr}}”은(는) 존재하지 않는 날을 가리킵니다.', fix: '일과 월을 확인하세요.' },
  zoneUnknown: { message: '{{zone}}은(는) 시간대가 아닙니다.', fix: 'Asia/Seoul 같은 이름을 쓰세요.' },
  zoneIgnored: {
    message: '프로필의 시간대 {{zone}}을(를) 알 수 없어 예약은 {{used}}을(를) 따릅니다.',
    fix: 'Asia/Seoul 같은 이름을 쓰세요.',
  },
  zoneNotShared: {
    message: 'cron 식에는 별도 시간대를 줄 수 없습니다. Hermes가 {{zone}} 기준으로 읽기 때문입니다.',
    fix: '프로필의 시간대를 바꾸세요: talaria config set timezone ZONE',
  },
  repeatOnce: {
    message: '한 번만 실행하는 예약은 반복할 수 없습니다.',
    fix: '간격이나 cron 식을 지정하세요.',
  },
  repeatSpent: { message: '이미 {{completed, number}}번 실행했습니다.', fix: '한도를 더 높이거나 없애세요.' },
  jobsCorrupt: {
    message: '{{path}}은(는) 올바른 JSON이 아닙니다({{cause}}).',
    fix: '파일을 고치거나 다른 곳으로 옮기세요. Talaria는 파일을 건드리지 않았습니다.',
  },
  jobsNotAList: {
    message: '{{path}}에 작업 목록이 없습니다.',
    fix: '파일을 고치거나 다른 곳으로 옮기세요. Talaria는 파일을 건드리지 않았습니다.',
  },
  jobsUnnamed: {
    message: '{{path}}에서 쓸 수 있는 고유 ID가 없는 항목: {{entries, number}}개.',
    fix: 'Talaria는 이를 보존하지만 표시하거나 실행하지 않습니다.',
  },
  jobMissing: { message: '“{{name}}” 예약이 없습니다.', fix: '목록 보기: talaria cron list' },
  jobAmbiguous: { message: '이름이 “{{name}}”인 예약이 여러 개입니다.', fix: 'ID로 지정하세요: {{ids}}.' },
  jobEmpty: { message: '예약에 할 일이 없습니다.', fix: '프롬프트나 스킬을 지정하세요.' },
  jobCompleted: {
    message: '“{{name}}”은(는) 마지막 실행을 마쳤습니다.',
    fix: '다시 시작하려면 새 일정을 지정하세요.',
  },
  jobRunning: { message: '“{{name}}”은(는) 이미 실행 중입니다.', fix: '실행이 끝날 때까지 기다리세요.' },
  tickBusy: { message: '다른 스케줄러가 예정된 작업을 실행하고 있습니다.', fix: '잠시 후 다시 시도하세요.' },
  jobStopped: { message: '실행을 중지했습니다.', fix: '' },
  jobInterrupted: {
    message: '실행이 끝나기 전에 Talaria가 멈췄습니다. 이 실행은 반복하지 않습니다.',
    fix: '',
  },
  jobTimedOut: {
    message: '실행이 제한 시간 {{seconds, number}}초에 도달했습니다.',
    fix: '요청을 줄이거나 talaria.cron.timeout을 늘리세요.',
  },
  jobNoAnswer: {
    message: '모델이 답 없이 실행을 끝냈습니다.',
    fix: '세션에서 수행한 내용을 볼 수 있습니다.',
  },
  jobNeedsScript: {
    message: '스크립트를 실행하는 작업인데, Talaria는 이를 지원하지 않습니다.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsField: {
    message: 'Talaria에 없는 {{field}}을(를) 사용합니다.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsDelivery: {
    message: '결과를 {{targets}}(으)로 보내는데, Talaria는 이를 지원하지 않습니다.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsToolsets: {
    message: 'Talaria에 없는 도구 모음을 요구합니다: {{names}}.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsBackend: {
    message: '이 프로필의 명령은 {{backend}}에서 실행하게 되어 있지만, Talaria는 이 컴퓨터에서 실행합니다.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsBundle: {
    message: '번들 {{name}}을(를) 불러오는데, Talaria에는 스킬 번들이 없습니다.',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobOtherScheduler: {
    message: '이 프로필은 예약을 {{name}}에 맡깁니다(cron.provider).',
    fix: 'Hermes 게이트웨이가 켜져 있을 때만 실행됩니다.',
  },
  jobNeedsSchedule: {
    message: 'Talaria가 실행 시각을 알 수 없습니다. {{cause}}',
    fix: '여기서 실행하려면 다른 일정을 지정하세요.',
  },
  jobNeedsModel: {
    message: 'Talaria가 이 모델을 쓸 수 없습니다. {{cause}}',
    fix: '설정에서 모델을 구성하거나 이 예약에 다른 모델을 고르세요.',
  },
  jobModelChanged: {
    message: '프로필 모델이 {{was}}일 때 만든 예약인데, 지금은 {{model}}(으)로 실행됩니다.',
    fix: '예약을 편집해 모델을 고르세요.',
  },
  onlyInHermes: {
    message: 'Talaria는 {{flag}}이(가) 있는 작업을 실행할 수 없습니다.',
    fix: '그 작업에는 hermes cron을 쓰세요. Talaria는 작업을 표시하고 Hermes에 맡깁니다.',
  },
  outputNone: { message: '“{{name}}”에는 아직 결과가 없습니다.', fix: '' },
  outputMissing: { message: '결과 {{name}}이(가) 없습니다.', fix: '최근 결과만 보관됩니다.' },
}
