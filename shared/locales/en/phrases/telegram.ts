export const telegramPhrases = {} as const
