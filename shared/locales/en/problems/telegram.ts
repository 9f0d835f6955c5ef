export const telegramProblems = {} as const
