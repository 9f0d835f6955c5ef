export const curatorPhrases = {} as const
