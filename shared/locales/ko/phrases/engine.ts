export const enginePhrases = {
  localLoading: '모델을 불러오는 중…',
  localReading: '프롬프트를 읽는 중: 토큰 {{tokens, number}}개 중 {{done, number}}개',
  localCalling: '{{name}} 호출을 작성하는 중…',
  fitUnpin: '다음 스킬(괄호 안은 토큰 수)의 고정을 해제하거나 빼세요: {{skills}}.',
  fitShorten: '고정을 해제하는 것만으로는 부족합니다. 가장 큰 부분(토큰 수): {{parts}}.',
}
