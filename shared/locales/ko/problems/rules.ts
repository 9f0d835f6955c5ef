export const ruleProblems = {
  rulesInvalid: {
    message: '{{path}} {{line}}번째 줄의 규칙을 적용할 수 없습니다. {{cause}}',
    fix: '스킬 편집기에서 고친 뒤 새 세션을 시작하세요. 그때까지 무인 실행은 실패합니다.',
  },
  ruleInvalid: { message: '올바른 규칙이 아닙니다. {{cause}}', fix: '고친 뒤 다시 시도하세요.' },
  ruleRefused: {
    message: '{{skill}} 스킬의 “{{name}}” 규칙이 거부했습니다. {{why}}',
    fix: '우회하지 말고 규칙을 지키거나, 하지 못했다고 사용자에게 알리세요.',
  },
  rulesBroken: {
    message: '규칙을 어긴 채 끝났습니다: {{names}}.',
    fix: '처리 내역을 확인하세요. 다시 요청하거나 다른 모델을 쓰거나 규칙을 고치세요.',
  },
  nothingHeldBack: {
    message: '마지막 턴에서 규칙이 막은 호출이 없습니다.',
    fix: '거부된 직후에만 쓸 수 있습니다.',
  },
  noRuleSuggested: {
    message: '프로그램으로 확인할 수 있는 새 규칙을 모델이 찾지 못했습니다.',
    fix: '스킬 편집기의 규칙에서 직접 추가하세요.',
  },
  nothingSaved: {
    message: '이번 턴에 메모리에 저장된 것이 없습니다.',
    fix: '남기려면 다시 요청하거나 다음을 실행하세요: talaria memory add TEXT',
  },
  letThroughNotHere: {
    message: '여기서는 규칙을 건너뛸 수 없습니다.',
    fix: '이 세션을 창이나 터미널 채팅에서 여세요.',
  },
  rulesMisnamed: {
    message: '파일 이름 때문에 {{path}}의 규칙이 적용되지 않습니다.',
    fix: '이름을 rules.yaml로 바꾼 뒤 새 세션을 시작하세요.',
  },
}
