export const checksProblems = {}
