export const engineProblems = {
  prefixTooLarge: {
    message:
      '이 세션의 프리픽스가 토큰 {{tokens, number}}개를 차지해 {{model}}의 {{window, number}}개 안에서 대화할 공간이 없습니다. {{advice}}',
    fix: '그런 다음 새 세션을 시작하거나, 컨텍스트 창이 더 큰 모델을 고르세요.',
  },
  localMissing: {
    message: '“{{name}}” 모델이 {{path}}에 없습니다.',
    fix: '설정 또는 다음 명령으로 내려받거나 다른 모델을 고르세요: talaria model list',
  },
  localNotGguf: {
    message: '{{path}}은(는) GGUF 모델이 아닙니다.',
    fix: 'instruct 모델의 .gguf 파일을 고르세요.',
  },
  localFailed: {
    message: '{{path}} 모델을 실행하지 못했습니다: {{detail}}.',
    fix: '파일이 손상되었다면 다시 내려받고, 아니라면 다른 모델을 고르세요.',
  },
  localNoMemory: {
    message: '{{path}} 모델을 실행할 메모리가 부족합니다: {{detail}}.',
    fix: '다른 프로그램을 닫거나, talaria.model.context_length를 줄이거나, 더 작은 모델을 고르세요.',
  },
  localKilled: {
    message: '{{path}}을(를) 실행하던 프로세스가 종료되었습니다. 메모리 부족일 가능성이 큽니다.',
    fix: '다른 프로그램을 닫거나 더 작은 모델을 고른 뒤 다시 시도하세요.',
  },
  localCrashed: {
    message: '{{path}}을(를) 실행하던 프로세스가 비정상 종료되었습니다({{detail}}).',
    fix: '다시 시도하세요. 반복되면 다음 명령으로 그래픽 카드를 끄세요: talaria config set talaria.local.gpu off',
  },
  localUnavailable: {
    message: '이 컴퓨터용 내장 모델 빌드가 없습니다: {{detail}}.',
    fix: '대신 Ollama, LM Studio 또는 llama.cpp를 사용하세요.',
  },
}
