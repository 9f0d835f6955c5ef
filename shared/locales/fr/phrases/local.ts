export const localPhrases = {}
