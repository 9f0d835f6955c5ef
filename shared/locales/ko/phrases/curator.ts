export const curatorPhrases = {}
