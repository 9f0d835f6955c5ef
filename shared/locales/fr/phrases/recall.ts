export const recallPhrases = {}
