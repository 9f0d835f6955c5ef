export const installProblems = {}
