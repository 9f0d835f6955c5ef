export const apiPhrases = {} as const
