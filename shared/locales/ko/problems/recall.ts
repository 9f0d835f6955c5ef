export const recallProblems = {}
