export const localPhrases = {} as const
