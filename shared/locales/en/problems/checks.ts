export const checksProblems = {} as const
