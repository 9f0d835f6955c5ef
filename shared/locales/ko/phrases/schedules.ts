export const schedulesPhrases = {}
