export const schedulesPhrases = {} as const
