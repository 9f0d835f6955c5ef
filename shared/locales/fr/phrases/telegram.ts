export const telegramPhrases = {}
