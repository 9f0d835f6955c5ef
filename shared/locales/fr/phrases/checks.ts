export const checksPhrases = {}
