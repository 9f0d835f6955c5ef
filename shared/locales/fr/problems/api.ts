export const apiProblems = {}
