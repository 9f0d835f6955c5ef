export const gatewayPhrases = {
  reviewCost: 'A background review of {{id}} took {{tokens, number}} tokens.',
} as const
