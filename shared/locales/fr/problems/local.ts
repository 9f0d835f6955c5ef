export const localProblems = {}
