export const gatewayPhrases = {
  reviewCost: '{{id}}의 백그라운드 검토에 토큰 {{tokens, number}}개를 썼습니다.',
}
