export const recallPhrases = {} as const
