export const telegramProblems = {}
