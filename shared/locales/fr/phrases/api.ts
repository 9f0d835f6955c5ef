export const apiPhrases = {}
