export const checksPhrases = {} as const
