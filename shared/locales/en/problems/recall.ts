export const recallProblems = {} as const
