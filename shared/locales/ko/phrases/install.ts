export const installPhrases = {}
