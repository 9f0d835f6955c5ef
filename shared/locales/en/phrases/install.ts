export const installPhrases = {} as const
