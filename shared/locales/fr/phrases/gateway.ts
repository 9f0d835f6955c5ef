export const gatewayPhrases = {
  reviewCost: 'Une revue en arrière-plan de {{id}} a coûté {{tokens, number}} jetons.',
}
