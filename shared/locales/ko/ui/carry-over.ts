export const carryOver = {
  title: 'Hermes에서 이어지는 설정',
  about:
    'config.yaml에서 Hermes 기본값과 다르게 설정한 모든 항목입니다. 지원되지 않는 항목도 Hermes를 위해 파일에 남습니다.',
  none: '기본값과 다른 설정이 없습니다.',
  honoured: '적용됨: {{keys}}',
  unsupported: '지원되지 않음: {{keys}}',
  all: 'Hermes 설정이 모두 이어집니다.',
  some: '일부 Hermes 설정은 여기서 지원되지 않습니다: {{sections}}',
  show: '이어지는 설정 보기',
}
